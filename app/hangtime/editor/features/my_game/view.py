"""The dialog that takes a controller's numbers and, after tuning, gives them back."""

from hangtime.editor.features.my_game.commands import MyGameState, draft_of, try_draft
from hangtime.editor.features.my_game.description import (
    GameChangeData,
    GameComparisonData,
    GameEntryData,
    GameFormData,
)
from hangtime.editor.shell import Store
from jumpcore import TAP, InputError, simulate
from jumpcore.design.games.dialects import field_names
from jumpcore.design.games.to_game import SAME, give_back
from jumpcore.design.numbers import length_text, time_text
from jumpcore.model.game import Game
from jumpcore.model.params import fields
from jumpcore.model.profiles import CUSTOM, PROFILE_NAMES, PROFILES, UP_AXES

_ORDERS = {
    "semi_implicit": "applies gravity before the first move",
    "explicit": "makes the first move before gravity",
    "verlet": "moves by the mean of the speeds before and after gravity",
}


def describe_game(store: Store) -> GameFormData | GameComparisonData:
    game = store.project.game
    return _form(store) if store.state(MyGameState).entering or game is None else _comparison(store, game)


def _form(store: Store) -> GameFormData:
    draft = draft_of(store)
    profile, names = PROFILES[draft.profile], field_names(draft.profile)
    rows: list[GameEntryData] = []
    for name, label in names.items():
        value, about = getattr(draft, name), fields(Game)[name].param.help
        if name != "gravity_first":
            shown = value if isinstance(value, bool) else _text(value, "")
            rows.append({"name": name, "label": label, "help": about, "value": shown})
    found: GameFormData = {
        "title": "Type in a game’s numbers",
        "profile": draft.profile,
        "profiles": list(PROFILE_NAMES.items()),
        "about": "" if draft.profile == CUSTOM else f"In {profile.units}, {UP_AXES[profile.up]}. {profile.evidence}",
        "rows": rows,
        "gravityFirst": draft.gravity_first if profile.scripted else None,
        "order": f"{profile.name} {_ORDERS[profile.engine.integrator]}.",
    }
    try:
        project, held = try_draft(store)
    except InputError as error:
        return found | {"problem": f"{error}."}
    apex, tapped = (length_text(each.apex_height, project.units) for each in (held, simulate(project, hold=TAP)))
    times = f"after {time_text(held.apex_time)} and lands after {time_text(held.air_time or 0)}"
    return found | {"result": f"It peaks at {apex} {times}." + (f" A tap reaches {tapped}." if tapped != apex else "")}


def _comparison(store: Store, old: Game) -> GameComparisonData:
    back = give_back(store.project, store.jump.name)
    new = back.game or back.nearest
    rows: list[GameChangeData] = []
    for name, label in field_names(old.profile).items():
        was, now = _text(getattr(old, name)), _text(getattr(new, name)) if new else None
        rows.append({"label": label, "was": was, "now": now, "changed": now not in (None, was)})
    changes = "\n".join(f"{row['label']} = {row['now']}" for row in rows if row["changed"])
    match = "as it is here" + (f" to within {back.error:.2%} of its height" if back.error > 2 * SAME else "")
    if back.game is None:
        verdict = f"“{store.jump.name}” no longer fits these fields. {back.reason}"
    else:
        verdict = f"With the new numbers your game makes “{store.jump.name}” {match}, held or let go early."
    verdict = f"{verdict} {back.ledges}".rstrip()
    return {
        "title": "My game’s numbers",
        "engine": PROFILES[old.profile].name,
        "rows": rows,
        "heading": "New" if back.game else "Nearest",
        "fits": back.game is not None,
        "verdict": verdict if changes or back.game is None else f"“{store.jump.name}” needs no change in your game.",
        "changes": changes,
    }


def _text(value: float | bool | None, none: str = "none") -> str:
    """A number has every digit, since it goes into a script."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return none if value is None else repr(value + 0.0).removesuffix(".0")
