"""What the commands write: results on stdout or in files, and messages on stderr."""

import sys
from collections.abc import Mapping
from pathlib import Path

from jumpcore.formats.escaping import one_line
from jumpcore.formats.writing import write_whole


def put(path: Path | None, content: str | bytes) -> None:
    """Write to the path, or to stdout. It goes as bytes, so the console's encoding and line endings do not apply."""
    data = content.encode() if isinstance(content, str) else content
    if path:
        write_whole(path, data)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def put_all(folder: Path, files: Mapping[str, str | bytes]) -> list[str]:
    """Write the files into the folder, and return their paths."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        put(folder / name, content)
    return [str(folder / name) for name in files]


def say(text: str) -> None:
    print(one_line(text), file=sys.stderr, flush=True)


def warn(text: str) -> None:
    say(f"warning: {text}")
