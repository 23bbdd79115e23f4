"""Write a file so that a reader finds the old one or the new one, never part of one."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """A file that is there keeps its permissions, and a symbolic link stays one."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, and a folder gives its own error.
        path.write_bytes(data)
        return
    real = path.resolve()
    draft = real.with_name(f".hangtime-{os.getpid()}.part")
    try:
        draft.unlink(missing_ok=True)  # A link that came with the folder under this name must not be followed.
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
