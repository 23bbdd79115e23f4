"""The URLs and snippets that put a jump in front of other people. docs/sharing.md lists their parts."""

import re
import zlib
from collections.abc import Sequence
from urllib.parse import quote

from attrs import evolve

from jumpcore.errors import InputError, Path, suggest
from jumpcore.errors import quote as quoted
from jumpcore.formats.escaping import for_markdown, for_markup
from jumpcore.formats.project_file import write_project
from jumpcore.formats.sharing.link import MAX_ADDRESS, View
from jumpcore.formats.sharing.packing import pack
from jumpcore.formats.sharing.poster import poster
from jumpcore.formats.text import decode
from jumpcore.model import Character, Jump, Phase, Project
from jumpcore.model.params import Number, fields
from jumpcore.model.paths import field_at, get
from jumpcore.model.references import without_jumps

MAX_EMBEDDED = 2_000  # Characters: the longest URL that Notion takes.
MAX_SLIDERS = 6


def one_jump(project: Project, view: View) -> tuple[Project, View]:
    """The viewed jump with its engine, character and knobs, and nothing else."""
    jump = project.jump(view.jump)
    knobs = tuple(knob for knob in project.knobs if knob.jump in (None, jump.name))
    character = without_jumps(project.character)
    alone = evolve(project, character=character, jumps=(jump,), levels=(), knobs=knobs, bindings=None)
    if pin := view.pinned:
        pin = evolve(pin, name=None, character=without_jumps(pin.character), jumps=pin.jumps[:1], bindings=None)
    return alone, evolve(view, jump=None, level=None, replay=None, pinned=pin)


def fingerprint(data: bytes | str) -> int:
    """A checksum of a file's text without its white space, which version control and editors change."""
    return zlib.crc32(re.sub(r"[ \t\r\n]", "", decode(data)).encode(errors="replace"))


def hosted_state(
    file: str, project: Project, jump: str | None = None, opened_as: int | None = None, view: View | None = None
) -> str:
    """A link's state that names a file on the site's own origin, and a jump in it, in place of a payload.

    A sheet has posters of its own. For a project file the link brings one, which the page uses only while the
    file has the fingerprint of the project as it is saved, or the one that it was `opened_as`.
    """
    file = file.strip()
    if not file or re.match(r"[a-zA-Z][\w+.-]*:|[/\\]{2}", file):
        raise InputError("the hosted file needs a path on the site's own server, such as jumps/hero.svg")
    parts = [("file", file), *([("jump", jump)] if jump else [])]
    if not file.lower().endswith(".svg"):
        known = sorted({fingerprint(write_project(project, view)), *([] if opened_as is None else [opened_as])})
        parts.append(("poster", f"{'-'.join(map(str, known))}.{pack(poster(project, jump))}"))
    return _join([*parts, ("v", "1")])  # Last, so that a full stop after the link spoils nothing.


def editor_url(base: str, state: str, in_query: bool = False) -> str:
    base = base.partition("#")[0]
    return base + ("#" if not in_query else "&" if "?" in base else "?") + state


def embed_url(base: str, state: str, theme: str = "auto", sliders: Sequence[str] = (), in_query: bool = False) -> str:
    folder = re.sub(r"/index\.html$|/$", "", re.split("[?#]", base)[0])
    options = [*([("theme", theme)] if theme != "auto" else []), *(("slider", name) for name in sliders)]
    return editor_url(f"{folder}/embed.html", "&".join(filter(None, [_join(options), state])), in_query)


def length_warning(url: str) -> str | None:
    if len(url) <= MAX_EMBEDDED:
        return None
    notion = f"Notion and others that stop at {MAX_EMBEDDED:,}"
    limit = "most servers, chat and mail" if len(url) > MAX_ADDRESS else notion
    return f"At {len(url):,} characters, this link is too long for {limit}. Share one jump, or a hosted file."


def local_warning(url: str) -> str | None:
    if not url.startswith(("http://127.0.0.1", "http://localhost")):
        return None
    return "This address works only on this computer. For links that others can open, host the site."


def embed_height(sliders: int) -> int:
    return 300 + 32 * sliders


def iframe_snippet(url: str, jump: str, sliders: int) -> str:
    size = f'width="100%" height="{embed_height(sliders)}" style="border:0;max-width:720px"'
    return f'<iframe src="{for_markup(url)}" title="Jump: {for_markup(jump)}" {size} loading="lazy"></iframe>'


def markdown_link(url: str, jump: str) -> str:
    return f"[{for_markdown(jump)}, in Hangtime]({quote(url, safe=':/?#&=%@+,;')})"


def slider_paths(project: Project, index: int) -> dict[str, Path]:
    """The numbers that an embed of a jump can show, by names that outlive a reordering of phases."""
    jump = project.jumps[index]
    owners: list[tuple[str, Path, type]] = [
        *((f"phase.{jump.phase_name(n)}", ("jumps", index, "phases", n), Phase) for n in range(len(jump.phases))),
        ("jump", ("jumps", index), Jump),
        ("character", ("character",), Character),
    ]
    keys: dict[str, Path] = {
        f"key.{n + 1}.{name}": ("jumps", index, "curve", n, name)
        for n in range(len(jump.curve))
        for name in jump.key_numbers(n)
    }
    found = keys | {
        f"{prefix}.{name}": (*path, name)
        for prefix, path, owner in owners
        for name, field in fields(owner).items()
        if isinstance(field.param, Number) and _shapes_the_arc(get(project, path), name)
    }
    if project.bindings is None:
        return found
    bound = set(map(project.binding_path, project.bindings.fields))  # The rest are fixed in the game.
    its_own = any(path[:2] == ("jumps", index) for path in bound)
    return {name: path for name, path in found.items() if path in bound or (path[0] == "jumps" and not its_own)}


def slider_label(project: Project, path: Path) -> str:
    label = field_at(project, path).param.label
    return f"{label} · {get(project, path[:2]).part_name(path[3])}" if {"phases", "curve"} & {*path} else label


def check_sliders(project: Project, jump: str | None, sliders: Sequence[str]) -> None:
    known = slider_paths(project, project.jump_index(project.jump(jump).name))
    if len(sliders) > MAX_SLIDERS:
        raise InputError(f"an embed has at most {MAX_SLIDERS} sliders")
    for name in sliders:
        if name not in known:
            raise InputError(f"there is no slider named {quoted(name)}{suggest(name, known)}")


def _shapes_the_arc(owner: object, name: str) -> bool:
    if name in ("width", "height", "coyote_time", "jump_buffer", "corner_correction", "climb_speed"):
        return False
    if getattr(owner, name) is None or (name == "uncharged_scale" and getattr(owner, "charge_time", None) is None):
        return False
    return name != "min_duration" or (isinstance(owner, Phase) and owner.ends_on_release)


def _join(parts: Sequence[tuple[str, str]]) -> str:
    return "&".join(f"{key}={quote(value, safe='/')}" for key, value in parts)
