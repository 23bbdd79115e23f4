"""Unified diffs, as `git apply` and `patch -p1` read them."""

import json
import re
from difflib import unified_diff


def file_diff(path: str, old: str, new: str) -> str:
    """Only a line feed ends a line, so a carriage return stays in the diff as part of its line."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    lines = unified_diff(before, after, _heading(f"a/{path}"), _heading(f"b/{path}"))
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def file_patch(path: str, old: bytes, new: bytes) -> bytes:
    """The diff in the file's own encoding, which is what the tools compare. Latin-1 carries any byte unchanged."""
    name, before, after = (data.decode("latin-1") for data in (path.encode(), old, new))
    return file_diff(name, before, after).encode("latin-1")


def _heading(path: str) -> str:
    """Git quotes a name that has a quote or a line end in it, and puts a tab after one that has a space."""
    if re.search(r'["\t\r\n]', path):
        return json.dumps(path, ensure_ascii=False)
    return f"{path}\t" if " " in path else path
