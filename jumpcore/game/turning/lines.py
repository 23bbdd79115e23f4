"""The lines of code that would let a game express an edit. They add to its script, and replace nothing in it."""

import ast
from contextlib import suppress
from itertools import pairwise
from pathlib import PurePosixPath

from attrs import frozen

from jumpcore.design.numbers import short, significant
from jumpcore.errors import InputError, Path
from jumpcore.export.literals import gdscript_string
from jumpcore.export.own_controller import ENGINES, own_controller
from jumpcore.export.own_snippets import number
from jumpcore.game.turning.following import bindings_of
from jumpcore.game.turning.gdscript_lines import GDSCRIPT_LINES, ONLY_MEASURED
from jumpcore.model import Jump, Project
from jumpcore.model.params import Number
from jumpcore.model.paths import field_at, get
from jumpcore.model.profiles import CUSTOM, PROFILES


@frozen
class Lines:
    advice: str
    code: str = ""
    language: str = "GDScript"


_IN_SNIPPETS = (
    "fall_gravity_scale", "max_fall_speed", "release_speed_scale", "release_speed_cap", "released_gravity_scale",
)  # fmt: skip
_AGAIN = "Then {} the game again, and the new numbers are there to turn."
_NO_LINES = Lines("Hangtime has no short lines for this. Untie the project, and Export writes a whole controller.")


def lines_for(tied: Project, wanted: Project, where: Path) -> Lines:
    """What the game of `tied` needs for the edit that made `wanted`. The arguments are those of `Inexpressible`."""
    bindings, name = bindings_of(tied), next(str(part) for part in reversed(where) if isinstance(part, str))
    if where[0] in ("engine", "profile"):
        if name != "hz" or bindings.engine != "godot":
            return Lines("Change this in the game's engine, and open the game again.")
        setting = f"[physics]\n\ncommon/physics_ticks_per_second={round(wanted.engine.hz)}\n"
        return Lines("Set this in the project's settings, and open the game again.", setting, "project.godot")
    if get(wanted, where) in (None, ()):
        return Lines("Take it out of the game's code, and open the game again. A value that does nothing may do too.")
    if name == "gravity_scale" and _had(tied, where) == 1:
        return Lines("This phase has the game's own gravity. Turn that instead, or add Fall gravity to the character.")
    is_number = isinstance(where[-1], str) and isinstance(field_at(wanted, where).param, Number)
    if is_number and _had(tied, where):
        advice = "The game has this, but its number was not found. Give it a name where the script uses it."
        constant = f"const {name.upper()} := {_in_game(wanted, where)}\n"
        return Lines(f"{advice} {_AGAIN.format('open')}", constant if bindings.engine == "godot" else "")
    jump = wanted.jumps[int(where[1])] if where[0] == "jumps" else wanted.jumps[0]
    if bindings.engine != "godot" and name in _IN_SNIPPETS:
        for engine in (key for key, (profile, _) in ENGINES.items() if profile == tied.profile):
            with suppress(InputError):
                own = own_controller(wanted, engine, jump.name)
                advice = "These lines shape the whole jump. Then open the game again, and confirm its new numbers."
                return Lines(advice, own.snippet, own.engine)
    name = "phases" if where[0] == "jumps" and name in ("duration", "until_speed") else name
    if name not in GDSCRIPT_LINES or not jump.phases:
        return _NO_LINES
    values = _values(wanted, jump) | {"value": _in_game(wanted, where) if is_number else ""}
    declared, steps = GDSCRIPT_LINES[name].format_map(values).split("\n\n")
    indented = "".join(f"\t{line}\n" for line in steps.splitlines())
    code = f"{declared}\n\n\t# In _physics_process, just before move_and_slide():\n{indented}"
    for key, meaning in (("gravity", "gravity"), ("launch", "jump speed")):
        if f"{{{key}}}" in GDSCRIPT_LINES[name] and not any(map(str.isalpha, str(values[key]))):
            advice = f"In place of {values[key]}, put your own name for the {meaning}, so that the two stay in step."
            code += f"\t# {advice}\n"
    if bindings.engine != "godot" or PROFILES[tied.profile].rigid:
        return Lines("These steps are written for Godot's CharacterBody. Add the same to your player.", code)
    again = _AGAIN.format("measure" if name in ONLY_MEASURED or bindings.measured else "open")
    phase = "These lines make a phase near the top of the jump. Add them" if name == "phases" else "Add these lines"
    return Lines(f"{phase} to a player that keeps its speed in velocity. {again}", code)


def _had(project: Project, path: Path) -> object:
    with suppress(IndexError, AttributeError):
        return get(project, path)
    return None


def _in_game(project: Project, path: Path) -> str:
    scale = bindings_of(project).scale if getattr(field_at(project, path).param, "has_length", False) else 1
    return number(short(get(project, path) / scale))


def _in_script(project: Project, path: Path) -> str:
    """A field as the player's script can say it, so that the new lines follow when its numbers are turned.

    A number in another file may be out of the script's sight, so the field's value then stands in for its formula.
    """
    bindings = bindings_of(project)
    player, terms = PurePosixPath(bindings.player or "").stem.lower(), {}
    for it in bindings.numbers:
        file = PurePosixPath(it.file)
        if file.name == "project.godot":
            terms[it.name] = f"ProjectSettings.get_setting({gdscript_string(it.key)})"
        elif (file.stem.lower(), file.suffix, it.key) == (player, ".gd", it.name):
            terms[it.name] = it.name
    for binding in bindings.fields:
        if project.binding_path(binding) == path:
            tree = ast.parse(binding.formula, mode="eval")
            names = [it for it in ast.walk(tree) if isinstance(it, ast.Name)]
            # GDScript would divide two whole numbers without a remainder, and takes powers in another order.
            if all(it.id in terms for it in names) and not any(sign in binding.formula for sign in ("/", "**")):
                for node in names:
                    node.id = terms[node.id]
                return f"({ast.unparse(tree)})" if isinstance(tree.body, ast.BinOp) else ast.unparse(tree)
    return _in_game(project, path)


def _values(wanted: Project, jump: Jump) -> dict[str, object]:
    """What the lines may mention, in the game's units."""
    bindings, own = bindings_of(wanted), wanted.character
    # A game that steps in its own way has no profile to tell 2D from 3D, but only pixels give such a gravity.
    is_flat = own.gravity / bindings.scale > 100 if wanted.profile == CUSTOM else PROFILES[wanted.profile].up == "-y"
    up, down = ("-", "") if is_flat else ("", "-")
    launch = _in_script(wanted, ("jumps", 0, "phases", 0, "launch_speed")) if wanted.jumps[0].phases else "0.0"
    # A phase that changes nothing could not be measured, so a new one starts with half the gravity.
    tops = ((one.until_speed, top.gravity_scale) for one, top in pairwise(jump.phases) if (one.until_speed or 0) > 0)
    hang, hang_scale = next((it for it in tops if it[1] != 1), ((jump.phases[0].launch_speed or 0) / 4, 0.5))
    air_jump = wanted.jump(own.air_jumps[-1]) if own.air_jumps else jump
    lengths = {
        "air_launch": air_jump.phases and air_jump.phases[0].launch_speed,
        "glide": own.glide and own.glide.fall_speed,
        "hang": hang,
    }
    numbers = {name: (length or 0) / bindings.scale for name, length in lengths.items()} | {"hang_scale": hang_scale}
    return {name: number(significant(value, 3)) for name, value in numbers.items()} | {
        "up": up, "down": down, "rise": f"{up}velocity.y", "fall": f"{down}velocity.y", "pull": "+=" if up else "-=",
        "jump": gdscript_string(bindings.actions.jump or "jump"), "count": len(own.air_jumps),
        "gravity": _in_script(wanted, ("character", "gravity")), "launch": f"{up}{launch}".removeprefix("--"),
    }  # fmt: skip
