"""What reach adds to the inspector: the selected check or change, and a slider's range."""

from collections.abc import Callable

from attrs import evolve

from hangtime.editor.features.reach import replays, words
from hangtime.editor.features.reach.answers.findings import checks_answer, graph_of, retune_answer
from hangtime.editor.features.reach.answers.ranges import has_checks, is_tuning, range_row
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.forms.description import Row, RowExtras, Section
from hangtime.editor.forms.sections import row_of, section
from hangtime.editor.shell import Store
from jumpcore.errors import Path
from jumpcore.model import Check
from jumpcore.model.levels.checks import MOVES
from jumpcore.model.params import Param
from jumpcore.motion.play.control import ABILITIES
from jumpcore.reach.advice import advice

_MOVES = Param("Only with", "With none ticked, all moves count. Walking always does, and a full jump allows a tap.")
_WITHOUT = Param("Without", "These open no door and unlock nothing for this check.")


def reach_sections(store: Store) -> list[Section]:
    item = store.focus.item
    if (index := shown.selected_check(store)) is not None:
        return [_check(store, index)]
    if item is None or item[0] != "change":
        return []
    answer = retune_answer(store, store.focus.level)
    if (retune := answer.value) is None or (change := retune.find(item[1], item[-1])) is None:
        return []
    when = "Now" if answer.fresh else "Before the last edit"
    note = f"Baseline: {words.hop_text(change.old)}. {when}: {words.hop_text(change.new)}."
    watch = "Watch" if change.new.found else "Watch the old input"
    actions = [[watch, "reach.watch"]] if change.new.found or change.old.found else []
    return [{"id": "item", "title": change.title, "fields": [], "spare": [], "note": note, "actions": actions}]


def _check(store: Store, index: int) -> Section:
    outcome = shown.selected_outcome(store)
    path, check = ("levels", store.focus.level, "checks", index), store.level.checks[index]
    title = f"Check: {words.check_title(check, outcome, graph_of(store))}"
    group = section(store, "item", title, path, ["expect", "least_window"])
    group["fields"].append(_ticks((*path, "moves"), _MOVES, check.moves, _moves(store, check), "retune#checks"))
    if keys := sorted({*store.level.keys, *check.without}):
        options = [(key, key) for key in keys]
        group["fields"].append(_ticks((*path, "without"), _WITHOUT, check.without, options, "locks"))
    swap = [] if store.level.pickups_named(check.end) or store.level.room_named(check.end) else [["Swap", "check.swap"]]
    actions = [["Pick ends", "check.ends"], *swap, ["Delete", "item.delete"]]
    cure = f" {advice(outcome.route.reason)}" if outcome and outcome.route.verdict == "unproven" else ""
    verdict = words.outcome_text(outcome, checks_answer(store, store.focus.level).fresh)
    return group | {
        "note": " ".join([verdict + cure, *replays.replay_notes(store)]),
        "actions": [*replays.replay_actions(store), *actions],
    }


def _ticks(path: Path, param: Param, value: tuple[str, ...], options: list[tuple[str, str]], manual: str) -> Row:
    return row_of(path, param, "ticks", value, manual) | {"options": options, "optional": False}


def _moves(store: Store, check: Check) -> list[tuple[str, str]]:
    """The moves that the character and the level have, and any other that is ticked."""
    here = evolve(store.project, levels=(store.level,))
    has = {ability.move_name: False for ability in ABILITIES} | {"hand": bool(store.level.links)}
    has |= {ability.move_name: True for ability in ABILITIES if ability.is_used(here)}
    has["sprint"] = here.character.sprint_speed is not None
    has["swim"] = any(zone.jump for zone in store.level.zones)
    has["attack"] |= any(rule.attack or rule.dodge for rule in here.character.coyote)
    return [(move, label) for move, label in MOVES.items() if has.get(move, True) or move in check.moves]


def range_entries(store: Store) -> Callable[[Path], RowExtras | None] | None:
    """In a project that has checks, each number of the tuning can be asked for its range."""
    if not has_checks(store):
        return None
    plain: RowExtras = {"ranges": True}
    found, ranged = plain | (range_row(store) or {}), store.state(ReachState).ranged
    return lambda path: (found if path == ranged else plain) if is_tuning(path) else None
