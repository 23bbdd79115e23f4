"""The `hangtime` command. Exit 0 is success, 1 a failed check, 2 bad input."""

import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from hangtime.cli.arguments import parse
from hangtime.site.packages import BuildError
from jumpcore import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name that the console cannot show must not stop the output.
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        return resolve_name(f"{__name__}.{options.run}")(options) or 0  # Only a command that can fail gives a status.
    except (InputError, BuildError) as error:
        message = str(error)
    except BrokenPipeError:  # The reader, such as `head`, has what it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        message = "ran out of memory; give it more, or try a smaller level or a lower tick rate"
    except KeyboardInterrupt:
        return 130
    print(f"hangtime: {message}", file=sys.stderr)
    return 2
