"""Notes on the selected jump: what is wrong with it, and what the last edit did besides what was asked."""

from hangtime.editor.common.wording import listed
from hangtime.editor.features.tune import holds
from hangtime.editor.features.tune.description import TuneBarPart, WarningData
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import LIBRARY, Job
from jumpcore import Project, Tuning
from jumpcore.design.measure.chains import lengthening
from jumpcore.design.solve.locks import broken_locks
from jumpcore.design.solve.results import held
from jumpcore.model.paths import field_at


def describe_notes(store: Store) -> TuneBarPart:
    """The legend, warnings and news that float over the level."""
    tuning, hold = store.camera.mode == "tune", store.focus.hold
    how = "charged for" if store.jump.charge_time else "let go at"
    warnings: list[WarningData] = [{"text": text, "phase": store.focus.phase} for text in conflicts(store)]
    warnings += [{"text": trap.message, "phase": trap.phase} for trap in (holds.traps(store) if tuning else ())]
    return {
        "reach": f"reach{without(store)}" if tuning and holds.has_outline(store) else None,
        "detecting": tuning and store.jump.detector is not None,
        "jump": store.focus.jump,
        "hold": None if hold is None else f"{how} {max(hold, store.tuning.dt):.3f} s",
        "warnings": warnings,
        "news": list(filter(None, [moved(store) if tuning else None, others_affected(store)])),
    }


def without(store: Store) -> str:
    """Names an ability that lengthens the arc. The figures and the shaded region are of the jump without it."""
    return f" without the {extra}" if (extra := lengthening(store.project)) else ""


def conflicts(store: Store) -> list[str]:
    """What was asked for and missed, and the locks that do not hold."""
    last = store.last_edit
    broken = [it for it in broken_locks(store.tuning, store.jump) if not (store.project.bindings and it.is_slight)]
    misses = {miss.goal: miss for miss in (*broken, *(last.misses if last else ()))}
    return [miss.text(store.project.units) for miss in misses.values()]


def moved(store: Store) -> str | None:
    """What the solver has just changed. The inspector marks each number, so only a single one is named here."""
    jump, paths = store.jump, sorted(store.moved, key=lambda path: (len(path), path))
    if not paths:
        return None
    added = [f"“{jump.part_name(int(path[1]))}”" for path in paths if len(path) == 2]
    if jump.curve and added:
        return "Reshaped the curve to match, with new keys."
    labels = {field_at(jump, path).param.label for path in paths if len(path) != 2}
    what = f"“{labels.pop()}”" if len(labels) == 1 else "the jump"
    return f"Adjusted {what} to match{f', and added {listed(added)} to the timeline' if added else ''}."


def others_affected(store: Store) -> str | None:
    """After an edit to what all jumps share, the others that now fly differently."""
    last = store.last_edit
    if last is None or last.before.units != last.after.units or Tuning.of(last.before) == store.tuning:
        return None
    if len(last.after.jumps) == 1:
        return None
    names, _ = store.background.ask("affected", last, lambda: _affected(last.before, last.after, last.jump), LIBRARY)
    return f"All jumps share this, so it also changes {listed(names)}." if names else None


def _affected(before: Project, after: Project, selected: int) -> Job[list[str]]:
    names, old, new = [], Tuning.of(before), Tuning.of(after)
    for index, (was, now) in enumerate(zip(before.jumps, after.jumps, strict=False)):
        if index != selected:
            flights = held(old, was).flight, held(new, now).flight
            if len({(flight.apex[1:3], flight.end[1:3]) for flight in flights}) > 1:
                names.append(f"“{now.name}”")
            yield
    return names
