"""Build each target's engine-free code once, and run many trials through it."""

import re

from attrs import frozen

from jumpcore.design.convert.units import unit_factor
from jumpcore.export import TARGETS, export
from tests.export.tools import HARNESS, run, run_godot, write

MODULES = {"package.json": '{"type": "module"}'}


def scale_for(target):
    """How many of the export's lengths make one of the project's."""

    def scale(project):
        in_godot = "m" if project.units == "m" else "px"
        return unit_factor(project, {"js": project.units, "godot": in_godot, "unity": "m", "unreal": "cm"}[target])

    return scale


@frozen
class Build:
    """Code, and the trials to run on it. It is exported for the first trial's project."""

    trials: list
    complete: bool = False


def lay_out(folder, target, builds, harness, data_file, renamed=lambda text, build, tuning=None: text):
    """Each build gets a folder with its code, a harness, `trials.txt`, and the data of each of its projects."""
    scale_of, names = scale_for(target), []
    for number, build in enumerate(builds):
        name, numbers = f"Build{number}", {}
        files = export(build.trials[0].project, target, complete=build.complete).files
        probes = str(any(" Shift(" in text for text in files.values())).lower()
        lift = str(any("FloorVelocity" in text for text in files.values())).lower()
        source = (HARNESS / harness).read_text(encoding="utf-8")
        files[harness] = source.replace("HAS_PROBES", probes).replace("HAS_LIFT", lift)
        files = {file: renamed(text, name) for file, text in files.items()}
        for trial in build.trials:
            if id(trial.project) not in numbers:
                own = numbers[id(trial.project)] = len(numbers)
                data = TARGETS[target].engine.data(trial.project, "https://example.org/#ht1")[1]
                files[data_file.format(own)] = renamed(data, name, own)
        lines = (f"{numbers[id(it.project)]} {it.words(scale_of(it.project))}\n" for it in build.trials)
        write(folder / name, {**files, "trials.txt": "".join(lines)})
        names.append(name)
    return names


def in_node(folder, builds):
    names = lay_out(folder, "js", builds, "harness.mjs", "tuning{}.js")
    write(folder, {**MODULES, "main.js": "".join(f'await import("./{it}/harness.mjs");\n' for it in names)})
    done = run("node", "main.js", folder=folder)
    assert not done.stderr
    return done.stdout


def in_godot(folder, builds):
    names = lay_out(folder, "godot", builds, "harness.gd", "tuning{}.gd")
    calls = "".join(f'\tload("{it}/harness.gd").new().run("res://{it}")\n' for it in names)
    write(folder, {"main.gd": f"extends SceneTree\nfunc _init():\n{calls}\tquit()\n"})
    return run_godot(folder, folder / "main.gd")


def in_mono(folder, builds):
    def renamed(text, build, tuning=None):
        text = text.replace("Hangtime.Core", build)
        return text if tuning is None else text.replace("class ExportedTuning", f"class Tuning{tuning}")

    names = lay_out(folder, "unity", builds, "Harness.cs", "Tuning{}.cs", renamed)
    calls = "".join(f'{it}.Harness.RunAll("{it}");' for it in names)
    write(folder, {"Main.cs": f"static class Program {{ static void Main() {{ {calls} }} }}"})
    engine_free = [file for file in folder.rglob("*.cs") if not file.name.startswith("Hangtime")]
    run("mcs", "-warnaserror", "-out:harness.exe", *engine_free, folder=folder)
    done = run("mono", "harness.exe", folder=folder)
    assert not done.stderr
    return done.stdout


def build_cpp(folder, sources, *options):
    """As one unit, which is how Unreal builds a module, and with the warnings that it makes errors of."""
    write(folder, {"unit.cpp": "".join(f'#include "{name}"\n' for name in sources)})
    usual = "-std=c++17 -fno-exceptions -fno-rtti -D_GLIBCXX_ASSERTIONS -Wall -Wextra -Wshadow -Wconversion -Werror"
    usual += " -Wnon-virtual-dtor -Wundef -Wno-sign-conversion"
    run("g++", *usual.split(), *options, "-I.", f"-I{HARNESS}", "unit.cpp", "-o", "program", folder=folder)
    return folder / "program"


def in_cpp(folder, builds):
    def renamed(text, build, tuning=None):
        return text if tuning is not None else re.sub(r"\bHangtime\b", build, text)

    names = lay_out(folder, "unreal", builds, "harness.cpp", "tuning{}.csv", renamed)
    sources = sorted(it for it in folder.glob("*/*.cpp") if "Component" not in it.name)
    calls = "".join(f'{it}::RunAll("{it}");' for it in names)
    write(folder, {"main.cpp": f"int main() {{ {calls} }}"})
    return run(build_cpp(folder, [*sources, "main.cpp"]), folder=folder).stdout


RUNNERS = {"js": in_node, "godot": in_godot, "unity": in_mono, "unreal": in_cpp}
