"""What each jump is used for, and what else changes when one is deleted."""

from collections import defaultdict

from hangtime.editor.common.wording import listed
from jumpcore import Project
from jumpcore.design.numbers import counted
from jumpcore.errors import Path
from jumpcore.model.paths import field_at, get

_IN_LEVELS = {"solids": "spring", "targets": "target", "markers": "marker"}


def roles_of(project: Project) -> dict[str, list[str]]:
    """Each jump's uses, by its name. A jump that nothing uses is left out."""
    uses = [(project.jumps[0].name, "ground jump")]
    uses += [(name, _ability(project, path)) for path, name in project.character.jump_references]
    for level in project.levels:
        for path, name in level.jump_references:
            off = path[0] == "fixtures" and f"jump off a {get(level, path[:2]).kind}"
            uses.append((name, off or _IN_LEVELS.get(str(path[0])) or field_at(level, path).param.label.lower()))
    roles = defaultdict(list)
    for name, role in dict.fromkeys(uses):
        roles[name].append(role)
    return dict(roles)


def _ability(project: Project, path: Path) -> str:
    """The name of the ability that refers to a jump at this path within the character."""
    if path[0] == "air_jumps":
        return "air jump"
    if path[0] == "coyote":
        return f"coyote {str(path[-1]).replace('_', '-')}"
    return field_at(project.character, path).param.label.lower()


def losses(before: Project, after: Project, name: str) -> list[str]:
    """A sentence for each kind of thing that named the deleted jump."""
    ground, news = f"“{after.jumps[0].name}”", []
    if before.jumps[0].name == name:
        news.append(f"{ground} is now the ground jump.")

    abilities = [_ability(before, path) for path, used in before.character.jump_references if used == name]
    if lost := [ability for ability in dict.fromkeys(abilities) if ability != "air jump"]:
        news.append(f"The character loses its {listed(lost, len(lost))}.")
    if "air jump" in abilities:
        left = len(after.character.air_jumps)
        news.append(f"The character has {counted(left, 'air jump') if left else 'no air jump'} left.")

    users: dict[str | int, list[str]] = defaultdict(list)
    for level in before.levels:
        for kind, index in dict.fromkeys(path[:2] for path, used in level.jump_references if used == name):
            thing = get(level, (kind, index))
            own = thing.id if kind in ("solids", "zones") else thing.name
            where = f" in “{level.name}”" if len(before.levels) > 1 else ""
            users[kind].append((f"“{own}”" if own else "a zone" if kind == "zones" else "a platform") + where)
    outcomes: dict[str | int, str] = {
        "solids": "No longer a spring",
        "zones": "No longer has a stroke",
        "targets": f"Now aimed with {ground}",
        "fixtures": "Now left with the ground jump",
    }
    news += [f"{outcomes.get(kind, 'No longer drawn with it')}: {listed(names)}." for kind, names in users.items()]

    if knobs := len(before.knobs) - len(after.knobs):
        news.append(f"Knobs deleted with it: {knobs}.")
    return news
