"""A tuning as code for a game engine. `import jumpcore` leaves this package alone, so it costs nothing until used."""

from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import quote as percent_encoded

from attrs import frozen

from jumpcore.errors import InputError, quote
from jumpcore.export import code, plain_json
from jumpcore.export.left_out import left_out
from jumpcore.export.parts import VERSION, listed_in, title_of
from jumpcore.formats.text import decode
from jumpcore.model import Project


@frozen
class ExportTarget:
    title: str
    files: Callable[[Project, str], dict[str, str]]
    """From a project and its link. Only the first file, the data, depends on the link or on the project's numbers."""
    has_code: bool = True
    has_flat_body: bool = True
    """Whether one of its wrappers is for a 2D body."""
    has_slopes: bool = True
    engine: code.EngineCode | None = None
    drops_through: bool = False
    """Whether its 2D body drops through a one-way."""


Target = ExportTarget  # Its released name.


@frozen
class Export:
    files: dict[str, str]
    """Name to text. The first is the data, which is all that a retune replaces."""
    left_out: tuple[str, ...]
    """A sentence for each thing that the project uses and these files do not do."""


TARGETS: Mapping[str, ExportTarget] = {
    "godot": ExportTarget("Godot 4", code.GODOT.files, engine=code.GODOT, drops_through=True),
    "unity": ExportTarget("Unity", code.UNITY.files, engine=code.UNITY),
    "unreal": ExportTarget("Unreal Engine 5", code.UNREAL.files, has_flat_body=False, engine=code.UNREAL),
    "js": ExportTarget("JavaScript and Phaser", code.JS.files, has_slopes=False, engine=code.JS),
    "json": ExportTarget("JSON", plain_json.files, has_code=False, has_flat_body=False),
}


def target_for(project: Project) -> str:
    """The target for the engine that the project is set to, or else Godot."""
    engine = (project.profile or "").partition("_")[0]
    return "js" if engine in ("phaser", "matter") else engine if engine in TARGETS else "godot"


def export(project: Project, target: str, link: str = "", *, complete: bool = False) -> Export:
    """`link` reopens the tuning, and goes into the data file. With `complete`, the code can run any other tuning."""
    if target not in TARGETS:
        raise InputError(f"must be one of {', '.join(TARGETS)}, not {quote(target)}", "target")
    chosen = TARGETS[target]
    # The link stands in a line comment, so nothing in it may end a line or join two.
    link = percent_encoded(link, safe="%/:?#[]@!$&'()*+,;=", errors="replace")
    files = chosen.engine.files(project, link, complete) if chosen.engine else chosen.files(project, link)
    ported = chosen.engine.available() if chosen.engine else None
    return Export(files, left_out(project, ported, chosen.has_flat_body, chosen.has_slopes, chosen.drops_through))


def code_faults(project: Project, target: str, folder: Path) -> tuple[str, ...]:
    """Why the code that was exported to this folder will not run the project's data as the editor does."""
    engine = TARGETS[target].engine
    if engine is None or not (file := folder / engine.parts_file).is_file():
        return ()
    has, advice = listed_in(decode(file.read_bytes())), "Export again without --data-only."
    if VERSION not in has:
        return (f"The code in {folder} is too old: it is from an earlier Hangtime, with fewer rules. {advice}",)
    lacking = [title_of(part) for part in engine.needs(project) if part not in has]
    return (f"The code in {folder} lacks what this tuning needs: {', '.join(lacking)}. {advice}",) if lacking else ()
