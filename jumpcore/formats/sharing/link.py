"""A project in a URL.

The payload is `ht1.LENGTH.CHECKSUM.POSTER.BODY`. POSTER and BODY are packed JSON; LENGTH and CHECKSUM cover both.
Knowing the length tells a link that was cut short from a damaged one, and makes whatever follows it harmless.
"""

import re
import zlib
from typing import Annotated, Any
from urllib.parse import unquote

from attrs import evolve, frozen

from jumpcore.errors import InputError
from jumpcore.formats.project_file import project_from_plain, project_to_plain
from jumpcore.formats.sharing.packing import pack, unpack
from jumpcore.formats.sharing.poster import poster
from jumpcore.formats.values import from_plain, to_plain
from jumpcore.limits import MAX_FILE_BYTES
from jumpcore.model import Project, Replay
from jumpcore.model.params import Name, Number, Param, Value, require_known

VERSION = 1
MAX_ADDRESS = 8_000  # Characters. Browsers take more, but servers and most tools that a link passes through do not.

# Deflate starts out knowing this text. It is part of version 1: any change breaks every link ever made.
_DICTIONARY = (
    b'"knobs":[{"channel":1,"cc":16,"jump":"ground","phase":"launch","field":"launch_speed","min":0,"max":'
    b'"checks":[{"from":"start","to":"far side","expect":"unreachable"}],"kind":"one_way","kind":"hazard","points":[['
    b'"substeps":4,"drag_rule":"linear_before","divide_after_move","speed_step":"verlet","explicit","semi_implicit"'
    b'"max_fall_speed":"drag":"coyote_time":0.1,"jump_buffer":0.1,"air_jumps":["double"],"released_gravity_scale":'
    b'"release_speed_scale":0.5,"release_speed_cap":"aim":{"mode":"angle","apex":"time":"max_speed":"facing":"left"'
    b'"view":{"jump":"ground","level":"hold":"pinned":"targets":[{"name":"target","jump":"ground","from":{"x":"to":{'
    b'{"project":{"format":1,"name":"units":"px","units":"cm","engine":{"hz":60,"integrator":"exact"},'
    b'"character":{"gravity":980,"run_speed":600,"width":60,"height":125},"jumps":[{"name":"ground","phases":['
    b'{"name":"launch","launch_speed":1000,"gravity_scale":3.5,"until_speed":100,"ends_on_release":true,'
    b'"min_duration":0.1},{"name":"float","gravity_scale":0.6,"duration":0.15},{"name":"drop","name":"fall"}]}],'
    b'"levels":[{"name":"first gap","spawn":{"x":100,"y":0},"takeoff":{"x":0,"y":0},"solids":['
    b'{"id":"platform 1","x":0,"y":-100,"width":400,"height":100},{"id":"platform '
)
_START = re.compile(r"(?:^|[#?&=])ht(\d{1,4})\.")
_HEADER = re.compile(r"(\d{1,9})\.([0-9a-f]{8})\.")


@frozen(kw_only=True)
class View(Value):
    """What the sender was looking at, so that the link opens on the same numbers."""

    jump: Annotated[str | None, Name("Jump", "The selected jump.")] = None
    level: Annotated[str | None, Name("Level", "The open level.")] = None
    hold: Annotated[
        float | None,
        Number("Let go at", "When the button is let go. Empty means held throughout.", "s", low=0, step=0.005),
    ] = None
    pinned: Annotated[Project | None, Param("Pinned", "The tuning whose first jump is drawn dashed.")] = None
    pinned_hold: Annotated[float | None, Number("Pinned hold", "The pinned jump's hold.", "s", low=0)] = None
    replay: Annotated[Replay | None, Param("Replay", "The input that was last played in the open level.")] = None
    review: Annotated[bool, Param("Review", "Whether it opens on the comparison with the pinned tuning.")] = False


PLAIN_VIEW = View()


def make_link(project: Project, base: str, view: View = PLAIN_VIEW) -> str:
    return f"{base.partition('#')[0]}#{make_payload(project, view)}"


def link_for_code(project: Project, base: str) -> str:
    """The link in the header of an export. Levels go along only while the link stays short enough to use."""
    link = make_link(project, base)
    return link if len(link) <= MAX_ADDRESS else make_link(evolve(project, levels=()), base)


def make_payload(project: Project, view: View = PLAIN_VIEW) -> str:
    body = {"project": project_to_plain(project), "view": to_plain(view)}
    text = f"{pack(poster(project, view.jump, view.hold))}.{pack(body, _DICTIONARY)}"
    return f"ht{VERSION}.{len(text)}.{zlib.crc32(text.encode()):08x}.{text}"


def read_link(link: str) -> tuple[Project, View]:
    """Read a whole link, or its payload alone."""
    if len(link) > MAX_FILE_BYTES:
        raise InputError(f"the link is longer than the limit of {MAX_FILE_BYTES:,} characters")
    # Undo percent-encoding, also when done twice, and the wrapping and quoting of mail.
    link = re.sub(r"[\s>\\\u00ad\u200b]", "", unquote(unquote(link))).lstrip("<(")
    starts = list(_START.finditer(link))
    if not starts and re.search("[#?&]file=", link):
        raise InputError("the link names a hosted file and holds no project itself; use that file")
    if not starts:
        raise InputError("the link holds no Hangtime project; its end, from the # on, may have been cut off")
    start = starts[-1]  # The fragment is newer than the query.
    if int(start[1]) != VERSION:
        raise InputError(f"the link is from a newer Hangtime: it is version {start[1]}, and this one reads {VERSION}")
    header = _HEADER.match(link, start.end())
    if header is None:
        raise InputError(f"the link {'was cut short' if len(link) - start.end() < 16 else 'is damaged at its start'}")
    length = int(header[1])
    text = link[header.end() : header.end() + length]
    if (missing := length - 1 - len(re.sub("[^0-9A-Za-z]", "", text))) > 0:
        raise InputError(f"the link was cut short: {missing} of its characters are missing")
    if zlib.crc32(text.encode(errors="replace")) != int(header[2], 16):
        raise InputError("the link is damaged: its checksum does not match; ask for it again")
    return _read_body(unpack(text.partition(".")[2], _DICTIONARY))


def _read_body(body: Any) -> tuple[Project, View]:
    if not isinstance(body, dict):
        raise InputError("the link is damaged: it holds no project")
    project = project_from_plain(body.get("project"))
    view = from_plain(View, body.get("view", {}))
    project.jump(view.jump)
    if view.level is not None:
        require_known(view.level, {level.name for level in project.levels}, "level")
    return project, view
