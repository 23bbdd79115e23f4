"""The files for each engine: one of data, and code for the parts that the tuning uses."""

from abc import ABC, abstractmethod

from attrs import evolve, frozen

from jumpcore.design.convert.units import convert_units, unit_factor
from jumpcore.export import structs
from jumpcore.export.literals import CSHARP, GDSCRIPT, JAVASCRIPT, Language, Record
from jumpcore.export.parts import CORE, PARTS, VERSION, needed, ports
from jumpcore.export.resolving import resolved
from jumpcore.export.splicing import always_included, render
from jumpcore.formats.tables.library_csv import COLUMNS, LINK_ROW, library_rows
from jumpcore.formats.tables.spreadsheet import write_table
from jumpcore.model import Project
from jumpcore.model.profiles import PROFILES
from jumpcore.model.project import UNITS

_CSHARP_DATA = """\
namespace Hangtime.Core
{{
    public static class ExportedTuning
    {{
        const double Infinity = double.PositiveInfinity;

        public static readonly string[] Needs = {needs};

        public static readonly Tuning Data = {tuning};
    }}
}}
"""


@frozen
class EngineCode(ABC):
    folder: str
    port_file: str
    language: Language
    parts_file: str
    """The exported file that lists the parts which the code has."""

    @abstractmethod
    def data(self, project: Project, link: str) -> tuple[str, str]:
        """The name and the text of the file that a retune replaces."""

    def available(self) -> list[str]:
        return [name for name in PARTS if name in CORE or name in ports(self.port_file)]

    def needs(self, project: Project) -> list[str]:
        return [VERSION, *(name for name in needed(project) if name in self.available())]

    def files(self, project: Project, link: str, complete: bool = False) -> dict[str, str]:
        """The data comes first. With `complete`, the code has every part, so that it runs any tuning."""
        wanted = {*self.needs(project), *always_included(self.port_file)}
        parts = [name for name in self.available() if complete or name in wanted]
        listed = self.language.literal([VERSION, *parts], depth=2 * (self.folder == "unity"), taken=30)
        values = {"structs": structs, "columns": COLUMNS[1:], "profiles": PROFILES, "parts": parts, "listed": listed}
        name, data = self.data(project, link)
        return {name: data, **render(self.folder, self.port_file, parts, **values)}


class JavaScriptCode(EngineCode):
    def tuning(self, project: Project) -> Record:
        return resolved(project, needs=self.needs(project), pixels_per_unit=unit_factor(project, "px"))

    def data(self, project: Project, link: str) -> tuple[str, str]:
        tuning = JAVASCRIPT.literal(self.tuning(project))
        return "tuning.js", f"{_header('//', project, project.units, link)}export default {tuning};\n"


class GodotCode(EngineCode):
    def units(self, project: Project) -> str:
        """Pixels, as for 2D, unless the project is in metres. Each body scales to its own."""
        return "m" if project.units == "m" else "px"

    def tuning(self, project: Project) -> Record:
        own, needs = _in_units(project, self.units(project)), self.needs(project)
        return resolved(own, needs=needs, pixels_per_unit=unit_factor(own, "px"), metres_per_unit=unit_factor(own, "m"))

    def data(self, project: Project, link: str) -> tuple[str, str]:
        tuning = GDSCRIPT.literal(self.tuning(project))
        return "hangtime_tuning.gd", f"{_header('#', project, self.units(project), link)}const TUNING = {tuning}\n"


class UnityCode(EngineCode):
    def tuning(self, project: Project) -> Record:
        return resolved(_in_units(project, "m"))

    def data(self, project: Project, link: str) -> tuple[str, str]:
        needs = CSHARP.literal(self.needs(project), depth=2, taken=40)
        data = _CSHARP_DATA.format(needs=needs, tuning=CSHARP.literal(self.tuning(project), depth=2))
        return "ExportedTuning.cs", _header("//", project, "m", link) + data


class UnrealCode(EngineCode):
    def data(self, project: Project, link: str) -> tuple[str, str]:
        """The library's table, which people edit. The link goes in a cell, as a row's name is too short for one."""
        headers = [column.header for column in COLUMNS]
        rows = [{"Row": LINK_ROW, "Value": link}] * bool(link) + library_rows(_in_units(project, "cm"))
        return "HangtimeTuning.csv", write_table([headers, *([row.get(header) for header in headers] for row in rows)])


JS = JavaScriptCode("js", "js.js", JAVASCRIPT, "jump.js")
GODOT = GodotCode("godot", "godot.gd", GDSCRIPT, "hangtime_jump.gd")
UNITY = UnityCode("unity", "unity.cs", CSHARP, "Jump.cs")
UNREAL = UnrealCode("unreal", "unreal.h", evolve(CSHARP, indent="\t"), "HangtimeLoader.h")


def _in_units(project: Project, units: str) -> Project:
    return convert_units(project.tuning_only(), units)


def _header(comment: str, project: Project, units: str, link: str) -> str:
    scale = f", {unit_factor(project, units):.6g} to each of the project's {UNITS[project.units].lower()}"
    lines = [
        "Exported from Hangtime. A retune replaces this file. One that adds an ability needs new code too.",
        f"Times are in seconds. Lengths are in {UNITS[units].lower()}{scale if units != project.units else ''}.",
        *([f"Open this tuning: {link}"] if link else []),
    ]
    return "".join(f"{comment} {line}\n" for line in lines) + "\n"
