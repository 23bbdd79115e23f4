"""Replays of hops and checks: watching one, whether keys can play it, and what the open game itself does with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from attrs import define, evolve

from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.canvas.panning import bring_into_view
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.reach.answers.asking import must_wait
from hangtime.editor.features.reach.answers.findings import checks_answer, graph_of, retune_of
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.on_level.failures import RING
from hangtime.editor.shell import Store, command
from hangtime.editor.shell.background import HOPS, Job
from hangtime.editor.shell.folder import FolderState, ask_server, is_open_game
from hangtime.editor.shell.hooks import WATCH_REPLAY
from jumpcore import InputError, Replay
from jumpcore.formats.values import to_plain
from jumpcore.reach.hop import Hop
from jumpcore.reach.playable.keys import uses_a_stick
from jumpcore.reach.playable.proof import NEEDS_A_STICK, Proof

if TYPE_CHECKING:
    from jumpcore.reach.playable.confirming import Confirmation

STICK_NOTE = f"This {NEEDS_A_STICK}: no way was found with keys alone."


@define
class InGameState:
    """The last replay in the game. It shows only with its own proof, so an edit puts it away."""

    proof: Proof | None = None
    found: Confirmation | None = None  # None while the game is running.


@command("reach.watch")
def watch(store: Store, item: list[Any] | None = None) -> None:
    """Play the replay of a hop or a check, by default the selected one. A lost hop's is its old input."""
    if item and item[0] != "route":
        store.set_focus(item=tuple(item))
    replay = _replay(store, item or list(store.focus.item or ()))
    for play in store.contributions(WATCH_REPLAY):
        play(store, replay)
    if uses_a_stick(replay.inputs):
        store.notify(STICK_NOTE)


def _replay(store: Store, item: list[Any]) -> Replay:
    graph, retune, outcome = graph_of(store), retune_of(store), shown.selected_outcome(store)
    hop: Hop | None = None
    match item:
        case ["check", _] if outcome:
            if outcome.route.replay is None:
                raise InputError(f"There is nothing to watch: it is {outcome.route.verdict}, {outcome.route.reason}.")
            return outcome.route.replay
        case ["route", start, end] if outcome:
            hop = next((each for each in outcome.route.hops if (each.start, each.end) == (start, end)), None)
        case ["hop", start, end] if graph:
            hop = graph.leads.get(start, {}).get(end)
        case ["change", start, end] if retune and (change := retune.find(start, end)):
            if change.new.replay is None and change.old.replay:
                return evolve(change.old.replay, hz=retune.old.rules.tuning.engine.hz)
            hop = change.new
    if hop is None or hop.replay is None:
        raise InputError("There is nothing to watch: only a hop that was found by playing has a replay.")
    return hop.replay


def selected_proof(store: Store) -> Proof | None:
    outcome = shown.selected_outcome(store)
    return outcome.route.proof if outcome and checks_answer(store, store.focus.level).fresh else None


def needs_stick(store: Store) -> bool | None:
    """None until the selected check's replay has been made, which for a long route takes seconds."""
    if (proof := selected_proof(store)) is None:
        return None

    def made() -> Job[bool]:
        return uses_a_stick((yield from proof.played()).inputs)

    found, fresh = store.background.ask("proof", proof, None if must_wait(store) else made, HOPS)
    return found if fresh else None


def replay_notes(store: Store) -> list[str]:
    if (proof := selected_proof(store)) is None:
        return []
    if (stick := needs_stick(store)) is None:
        return ["Making its replay…"]
    state = store.state(InGameState)
    in_game = [state.found.text if state.found else "Replaying it in the game…"] if state.proof is proof else []
    return [STICK_NOTE] * stick + in_game


def replay_actions(store: Store) -> list[list[str]]:
    """The buttons wait for the replay, so that a click never freezes the page."""
    in_game = [["Replay in the game", "check.in_game"]] * can_replay_in_game(store)
    return [] if needs_stick(store) is None else [["Watch", "reach.watch"], *in_game]


def can_replay_in_game(store: Store) -> bool:
    source = store.level.source
    runs = is_open_game(store) and store.state(FolderState).can_measure and source and source.file.endswith(".tscn")
    return bool(runs and selected_proof(store))


@command("check.in_game")
def replay_in_game(store: Store) -> None:
    """This runs the game's code, so only a click gets here."""
    from jumpcore.reach.playable.confirming import GameRun, GameTick, confirmation

    state, units, proof = store.state(InGameState), store.project.units, selected_proof(store)
    if proof is None or not can_replay_in_game(store) or (state.proof is proof and state.found is None):
        return

    def finish(store: Store, error: str | None) -> None:
        if state.proof is not proof:
            return
        ticks, was_removed, fault = store.state(FolderState).answer.get("run") or ((), False, error or "it was stopped")
        state.found = found = confirmation(proof, GameRun([GameTick(*it) for it in ticks], was_removed, fault), units)
        if found.parts_at is not None and selected_proof(store) is proof:
            bring_into_view(store, [found.path[found.parts_at]])

    project = evolve(store.project, levels=(store.level,))
    ask_server(store, "replay", project, finish, replay=to_plain(proof.replay))
    state.proof, state.found = proof, None


def draw_game_path(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Draw the game's path if it left the replay's. That is drawn too, since it differs a little from the hops."""
    state, theme = store.state(InGameState), store.theme
    if state.found is None or state.found.parts_at is None or state.proof is not selected_proof(store):
        return
    path, at = list(state.found.path), state.found.path[state.found.parts_at]
    sketch.line(list(state.found.route), theme.text, 1)
    sketch.line(path, theme.danger, 2.5, dash="dashed")
    sketch.dot(at, 2 * RING, theme.canvas, theme.danger, 2.5)
    sketch.dot(at, 10, theme.danger, theme.danger, 2.5, "x")
    labels.avoid(at, RING)
    labels.add(at, [("The game parts here", theme.danger)], lens_of(store).above, needed=True, far=True)
