"""Deflated JSON in letters and digits alone, which chat and Markdown leave as they are.

It is Base64 with `z`, `+` and `/` written as `zz`, `za` and `zb`, and no padding.
"""

import base64
import json
import re
import zlib
from typing import Any

from jumpcore.errors import InputError
from jumpcore.formats.text import parse_json
from jumpcore.limits import MAX_FILE_BYTES

_TO_LETTERS = str.maketrans({"z": "zz", "+": "za", "/": "zb", "=": None})
_FROM_LETTERS = {"zz": "z", "za": "+", "zb": "/"}


def pack(data: Any, dictionary: bytes = b"") -> str:
    deflate = zlib.compressobj(9, wbits=-15, zdict=dictionary)
    packed = deflate.compress(json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()) + deflate.flush()
    return base64.b64encode(packed).decode().translate(_TO_LETTERS)


def unpack(letters: str, dictionary: bytes = b"") -> Any:
    inflate = zlib.decompressobj(wbits=-15, zdict=dictionary)
    try:
        packed = base64.b64decode(re.sub("z[zab]", lambda match: _FROM_LETTERS[match[0]], letters) + "==")
        data = inflate.decompress(packed, MAX_FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("the link is damaged: it does not unpack") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"the link unpacks to more than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    return parse_json(data.decode(errors="replace"))
