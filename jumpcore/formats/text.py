"""Text and JSON from bytes, as editors and shells really save them."""

import json
import re
from itertools import accumulate
from typing import Any

from jumpcore.errors import InputError, quote
from jumpcore.limits import MAX_FILE_BYTES, MAX_JSON_NESTING

_MARK, _PADDING = "\ufeff", "\x00\x1a"
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # As signed bytes: one level in, or one out.
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


def decode(data: bytes | str) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; failing those, Windows-1252."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    text = data.decode(_encoding_of(data)) if isinstance(data, bytes) else data
    if isinstance(data, bytes) and re.match("ï»¿|ÿþ|þÿ|\ufeff?.?\0", text):
        raise InputError("the file starts as Unicode text, but is damaged or cut short")
    return text.lstrip(_MARK).rstrip(_PADDING)


def with_text(data: bytes, text: str) -> bytes:
    """The file with this text in place of what `decode` gives. Its encoding, byte-order mark and padding stay."""
    encoding = _encoding_of(data)
    if encoding in ("utf_16", "utf_32"):  # These two would drop the mark, and write in this machine's byte order.
        encoding += "_le" if data[0] == 0xFF else "_be"
    return data.decode(encoding).replace(decode(data), text, 1).encode(encoding)


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Links and autosaves do not need it, so it is loaded late.

    # With no text to judge, the library takes the first encoding that fits. Left to judge, it reads a small grid
    # as UTF-16, and some UTF-8 as Windows-1252. Only zero bytes tell UTF-16 with no mark from UTF-8, and the json
    # module looks for those. Latin-1 takes the five bytes that Windows-1252 leaves out, so one always fits.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    return from_bytes(data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False)[0].encoding


def refuse_merge_conflict(text: str) -> None:
    if "<<<<<<< " in text and "\n>>>>>>> " in text:
        raise InputError("it has an unresolved merge conflict")


def parse_json(text: str) -> Any:
    if not text.strip():
        raise InputError("the file is empty")
    if _nesting(text) > MAX_JSON_NESTING:
        raise InputError(f"not a usable JSON file: it is nested more than the limit of {MAX_JSON_NESTING} deep")
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON at line {error.lineno}, column {error.colno}: {_cause(error)}") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("not a usable JSON file: a number has too many digits") from None


def _nesting(text: str) -> int:
    """Found before parsing: in a browser, too deep a parse ends Python instead of raising RecursionError."""
    outside_quotes = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    steps = outside_quotes.encode(errors="replace").translate(_STEPS, _NOT_BRACKETS)
    return max(accumulate(memoryview(steps).cast("b")), default=0)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"the field {quote(key)} is given twice in one object")
        found[key] = value
    return found


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].lstrip()
    if not rest or error.msg.startswith("Unterminated string"):
        return "the file ends too early; it may have been cut short"
    if rest.startswith(("<<<<<<<", "=======")):
        return "it has an unresolved merge conflict"
    if rest.startswith("```"):
        return "it has a Markdown fence (```) around it"
    if rest.startswith(("//", "/*")):
        return "JSON has no comments"
    if re.match(r",\s*[]}]", rest) or (rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        return "there is a comma after the last item"
    if rest[0] in "“”'":
        return 'text must be in straight double quotes (")'
    return error.msg[0].lower() + error.msg[1:]
