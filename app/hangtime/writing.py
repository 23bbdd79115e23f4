"""The released place of `write_whole`, which the library now holds."""

from jumpcore.formats.writing import write_whole

__all__ = ["write_whole"]
