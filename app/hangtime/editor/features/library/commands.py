"""The project's lists of jumps and levels."""

import math

from attrs import define, evolve

from hangtime.editor.common.scales import flat_level
from hangtime.editor.common.wording import listed
from hangtime.editor.features.library.roles import losses
from hangtime.editor.shell import Store, command, shortcut
from jumpcore import Jump, Phase
from jumpcore.design.measure.playground import playground
from jumpcore.design.numbers import counted, round_step, snap
from jumpcore.model.edits import fresh_name, remove_jump, reordered
from jumpcore.model.paths import inserted, without


@define
class LibraryState:
    search: str = ""


@command("jump.select")
def select_jump(store: Store, index: int, phase: int = 0) -> None:
    store.set_focus(jump=index, phase=phase, item=None)


@command("jump.next", "Previous or next jump")
@shortcut(",", "Previous jump", by=-1)
@shortcut(".", "Next jump", by=1)
def next_jump(store: Store, by: int = 1) -> None:
    select_jump(store, (store.focus.jump + by) % len(store.project.jumps))


@command("jump.search")
def search(store: Store, text: str) -> None:
    store.state(LibraryState).search = text


@command("jump.add")
def add_jump(store: Store) -> None:
    """A plain parabola, a little higher than the character."""
    speed = math.sqrt(2 * store.project.character.gravity * 1.5 * store.size)
    phase = Phase(name="flight", launch_speed=snap(speed, round_step(speed / 50)))
    _insert(store, len(store.project.jumps), Jump(name="jump", phases=(phase,)))


@command("jump.duplicate", "Duplicate the jump", "Shift+d")
def duplicate_jump(store: Store) -> None:
    _insert(store, store.focus.jump + 1, store.jump)


def _insert(store: Store, index: int, jump: Jump) -> None:
    jumps = store.project.jumps
    jump = evolve(jump, name=fresh_name(jump.name, (other.name for other in jumps)))
    store.edit(evolve(store.project, jumps=inserted(jumps, index, jump)), jump=index, phase=0, item=None)
    store.state(LibraryState).search = ""


@command("jump.delete")
def delete_jump(store: Store) -> None:
    before, name = store.project, store.jump.name
    store.edit(remove_jump(before, store.focus.jump), phase=0, item=None)
    store.notify(" ".join([f"Deleted “{name}”.", *losses(before, store.project, name), "Undo brings it back."]))


@command("jump.shift", "Move the jump up or down the list")
@shortcut("<", "Move the jump up the list", by=-1)
@shortcut(">", "Move the jump down the list", by=1)
def shift_jump(store: Store, by: int) -> None:
    move_jump(store, store.focus.jump, store.focus.jump + by)


@command("jump.move")
def move_jump(store: Store, index: int, to: int) -> None:
    jumps = store.project.jumps
    if 0 <= min(index, to) <= max(index, to) < len(jumps):
        phase = store.focus.phase if index == store.focus.jump else 0
        store.edit(evolve(store.project, jumps=reordered(jumps, index, to)), jump=to, phase=phase, item=None)
        if store.project.jumps[0] != jumps[0]:
            store.notify(f"“{store.project.jumps[0].name}” is now the ground jump, in place of “{jumps[0].name}”.")


@command("level.move")
def move_level(store: Store, index: int, to: int) -> None:
    levels = store.project.levels
    if 0 <= min(index, to) <= max(index, to) < len(levels):
        if index != store.focus.level:
            store.refit()
        store.edit(evolve(store.project, levels=reordered(levels, index, to)), level=to, item=None)


@command("level.select")
def select_level(store: Store, index: int) -> None:
    if index != store.focus.level:
        store.set_focus(level=index, item=None)
        store.refit()


@command("level.add")
def add_level(store: Store) -> None:
    levels = store.project.levels or (store.level,)
    level = flat_level(store.project, fresh_name("level", (level.name for level in levels)))
    store.edit(evolve(store.project, levels=(*levels, level)), level=len(levels), item=None)
    store.refit()


@command("level.playground")
def add_playground(store: Store) -> None:
    levels = (*store.project.levels, playground(store.project))
    store.edit(evolve(store.project, levels=levels), level=len(levels) - 1, item=None)
    store.refit("level")
    store.notify("Gaps are to the right and steps to the left, sized for this tuning. Each is named for what it tests.")


@command("level.delete")
def delete_level(store: Store) -> None:
    level, index = store.level, store.focus.level
    if store.project.levels:
        levels = without(store.project.levels, index)
        store.edit(evolve(store.project, levels=levels), item=None, from_spawn=False)
        store.refit()
        things = {"check": level.checks, "target": level.targets, "passage": level.links, "marker": level.markers}
        held = [counted(len(items), noun) for noun, items in things.items() if items] + ["agent"] * bool(level.agent)
        with_it = f", with its {listed(held, len(held))}" if held else ""
        store.notify(f"Deleted “{level.name}”{with_it}. Undo brings it back.")
