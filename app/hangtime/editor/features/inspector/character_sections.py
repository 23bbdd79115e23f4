"""The inspector's groups for the character. An ability has one only while it is in use."""

from functools import cache

from hangtime.editor.forms.description import Section, SpareRow
from hangtime.editor.forms.sections import removable, section, spare_row
from hangtime.editor.shell import Store
from jumpcore import Character
from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.model.params import Param, fields
from jumpcore.motion.play.control import ABILITIES

_FORGIVENESS = ("coyote_time", "jump_buffer", "corner_correction")
_STARTS = [("character", "running", name) for name in ("acceleration", "easing", "friction", "air_control")]
_GROUPS = [name for name, field in fields(Character).items() if type(field.param) is Param]


def character_sections(store: Store) -> list[Section]:
    names = [name for name in fields(Character) if name not in _FORGIVENESS]
    own, groups = section(store, "character", "Character", ("character",), names), []
    touched = {path[1] for path in (*store.focus.shown, *store.project.knobs_by_path) if path[0] == "character"}
    for name in _GROUPS:
        path, field = ("character", name), fields(Character)[name]
        plain = getattr(store.project.character, name) == field.default and name not in touched
        if not plain and (group := section(store, name, field.param.label, path))["fields"]:
            groups.append(removable(group, path))
        else:
            own["spare"] += _ways_in(name)
    return [own, *groups]


@cache
def _ways_in(name: str) -> list[SpareRow]:
    """The fields by which a group can be started. The rest wait in its own Add."""
    group = fields(Character)[name]
    if group.default is None:
        return [spare_row(("character", name), group.param.label, group.param.help) | {"under": group.param.label}]
    switches = {*_STARTS, *(path for ability in ABILITIES for path in ability.switch_fields)}
    params = {way: field.param for way, field in fields(group.type).items() if ("character", name, way) in switches}
    return [
        spare_row(("character", name, way), p.label, p.help) | {"under": group.param.label} for way, p in params.items()
    ]


def forgiveness_sections(store: Store) -> list[Section]:
    rules = store.project.character.coyote
    group = section(store, "forgiveness", "Forgiveness", ("character",), _FORGIVENESS, folded=True)
    group["note"] = "They act in play. With coyote time, the level also shows the last jump off the edge ahead."
    if len(rules) < len(MOVEMENT_MODES):
        help = "Coyote time for one way of leaving: how long, at what speed, what each button does, and a pre-jump."
        group["spare"].append(spare_row(("character", "coyote"), "Coyote rule", help))
    return [group, *(_rule(store, index) for index in range(len(rules)))]


def _rule(store: Store, index: int) -> Section:
    rules, path = store.project.character.coyote, ("character", "coyote", index)
    group = section(store, f"coyote {index}", f"Coyote rule: {rules[index].mode}", path)
    taken = {rule.mode for rule in rules} - {rules[index].mode}
    group["fields"][0]["options"] = [option for option in MOVEMENT_MODES.items() if option[0] not in taken]
    return removable(group, path)
