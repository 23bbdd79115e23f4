"""Build each target's engine-free code once, and run many trials through it."""

import shutil

from jumpcore.design.convert.units import unit_factor
from tests.export.tools import HARNESS, lay_out, run, run_godot, write

MODULES = {"package.json": '{"type": "module"}'}


def scale_for(target):
    """How many of the export's lengths make one of the project's."""

    def scale(project):
        in_godot = "m" if project.units == "m" else "px"
        return unit_factor(project, {"js": project.units, "godot": in_godot, "unity": "m", "unreal": "cm"}[target])

    return scale


def in_node(folder, trials):
    data = lay_out(folder, "js", trials, scale_for("js"))
    write(folder, MODULES | {f"tuning{n}.js": text for n, text in enumerate(data)})
    shutil.copy(HARNESS / "harness.mjs", folder)
    return run("node", "harness.mjs", "trials.txt", folder=folder).stdout


def in_godot(folder, trials):
    data = lay_out(folder, "godot", trials, scale_for("godot"))
    write(folder, {f"tuning{n}.gd": text for n, text in enumerate(data)})
    return run_godot(folder, HARNESS / "harness.gd")


def in_mono(folder, trials):
    data = lay_out(folder, "unity", trials, scale_for("unity"))
    write(
        folder,
        {f"Tuning{n}.cs": text.replace("class ExportedTuning", f"class Tuning{n}") for n, text in enumerate(data)},
    )
    engine_free = [file for file in folder.glob("*.cs") if not file.name.startswith("Hangtime")]
    run("mcs", "-warnaserror", "-out:harness.exe", HARNESS / "Harness.cs", *engine_free, folder=folder)
    return run("mono", "harness.exe", folder=folder).stdout


def build_cpp(folder, harness, engine=None):
    """As one unit, which is how Unreal builds a module, and with the warnings that it makes errors of."""
    sources = sorted(it.name for it in folder.glob("Hangtime*.cpp") if engine or "Component" not in it.name)
    write(folder, {"unit.cpp": "".join(f'#include "{name}"\n' for name in (*sources, harness))})
    options = "-std=c++17 -fno-exceptions -fno-rtti -D_GLIBCXX_ASSERTIONS -Wall -Wextra -Wshadow -Wconversion -Werror"
    options += " -Wnon-virtual-dtor -Wundef -Wno-sign-conversion"
    options += " -include CoreMinimal.h" * bool(engine)  # As its precompiled header comes before every file.
    run("g++", *options.split(), "-I.", f"-I{engine or folder}", "unit.cpp", "-o", "program", folder=folder)
    return folder / "program"


def in_cpp(folder, trials):
    data = lay_out(folder, "unreal", trials, scale_for("unreal"))
    write(folder, {f"tuning{n}.csv": text for n, text in enumerate(data)})
    return run(build_cpp(folder, HARNESS / "harness.cpp"), folder=folder).stdout


RUNNERS = {"js": in_node, "godot": in_godot, "unity": in_mono, "unreal": in_cpp}
