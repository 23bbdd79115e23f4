"""Compare the solids that are imported from a game's scenes with Godot's own physics queries.

    python -m scripts.compare_scenes GAME_DIR [--running]

This loads the game in Godot, which runs its autoloads and writes in its folder, so give it a copy. The scenes' scripts
are removed and what moves is compared where it is saved. With --running they run for three ticks instead, and what
the import marks as not modelled is left out.
"""

import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from attrs import evolve
from numpy.typing import NDArray

from jumpcore import InputError, Level, Solid
from jumpcore.formats.godot.player import PlayerBody
from jumpcore.formats.godot.project import GodotProject
from jumpcore.formats.maps.building.level import build_level
from jumpcore.formats.maps.importing import starter
from jumpcore.formats.maps.meanings.roles import guess
from jumpcore.formats.maps.meanings.walls import WALLS
from jumpcore.formats.maps.readers.godot.areas import SOLID_KILLS
from jumpcore.formats.maps.readers.godot.bodies import SOLID_LATER
from jumpcore.formats.maps.readers.godot.locating import player_for
from jumpcore.formats.maps.reading import read_file
from jumpcore.formats.maps.shapes import around
from jumpcore.game.folder import GameFolder, game_on_disk
from jumpcore.game.measuring import find_godot
from jumpcore.model.levels.source import Role, Source

KINDS = ("empty", "one_way", "solid")
_PATIENCE = 1200  # Seconds, for a large game.
BESIDE = 0.4  # Pixels: how far to each side of every imported edge a point is tried.
ON_EDGE = 0.1  # Pixels: nearer to an edge than this, rounding decides, and the point does not count.
CURVE_ERROR = 0.0025  # Of a curve's width: how far its polygon may be inside it.
ONE_WAY_DEPTH = 1.5  # Pixels: nearer to its edge than this, a one-way pushes a body out just as a solid does.


class SceneComparison(NamedTuple):
    scene: str
    points: int
    solid: int
    """How many of the points Godot finds something at."""
    has_player: bool
    """Whether the player's box and feet were compared too."""
    differences: list[str]


def compare(root: Path, godot: str, running: bool = False) -> list[SceneComparison]:
    folder, levels, players, jobs = game_on_disk(root), {}, {}, []
    project = GodotProject(folder, "")
    for path in (it for it in folder.ending(".tscn") if not it.startswith("addons/")):
        try:
            levels[path] = level = _imported(folder, path, running)
        except InputError:
            continue
        player, _ = player_for(project, path, tree := project.scene(path))
        inside = player.node.path if player and tree in player.node.lineage() else ""
        players[path] = None if running else player
        mask = player.node.collision_mask if player else 2**32 - 1
        left, bottom, right, top = around([(0, 0, 0, 0), *(it.bounds for it in level.solids)])
        lines = [np.mean(it.outline[:2], axis=0) * (1, -1) for it in level.solids if _is_line(it)]
        jobs.append({
            "scene": f"res://{path}", "running": running, "player": inside, "mask": mask,
            "points": (_points(level) * (1, -1)).tolist(), "lines": np.array(lines).tolist(),
            "edges": [left, -top, right - left, top - bottom],
        })  # fmt: skip
    with tempfile.TemporaryDirectory() as scratch:
        homes = {f"XDG_{kind}_HOME": scratch for kind in ("DATA", "CONFIG", "CACHE")}
        run = partial(subprocess.run, capture_output=True, timeout=_PATIENCE, env=os.environ | homes)
        command = [godot, "--headless", "--path", str(root)]
        if not (root / ".godot").exists():
            run([*command, "--import"])
        with (root / "override.cfg").open("a") as settings:  # A game may treat an untyped variable as an error.
            settings.write("\n[debug]\ngdscript/warnings/enable=false\n")
        question, answer = Path(scratch, "question.json"), Path(scratch, "answer.json")
        question.write_text(json.dumps(jobs))
        done = run([*command, "-s", Path(__file__).with_suffix(".gd").resolve(), "--", question, answer])
        if not answer.exists():
            raise RuntimeError(done.stderr[-2000:])
        answers = json.loads(answer.read_text())
    return [_outcome(it, levels[it], players[it], said, running) for it, said in zip(levels, answers, strict=True)]


def _imported(folder: GameFolder, path: str, running: bool) -> Level:
    found = read_file(folder, path).maps[0].map
    for part in (part for layer in found.levels[0].layers for part in layer.parts.values()):
        part.objects = [evolve(item, course=None) for item in part.objects]  # Only what stands still is compared.
    roles = [
        Role(layer=layer.name, value=value, role="one_way" if part.meaning.role == "one_way" else "solid")
        for layer in found.levels[0].layers
        for value, part in layer.parts.items()
        if layer.name not in ("Areas", "Not read") and SOLID_LATER not in part.meaning.label
        if part.doubt == SOLID_KILLS or (not running and part.meaning.role in (*WALLS, "unmodelled"))
    ]
    source = Source(file=path, roles=tuple(roles))
    return build_level(found, found.levels[0], guess(found, source), source, starter(found.tile).character)[0]


def _is_line(solid: Solid) -> bool:
    x, y = np.transpose(solid.outline)
    area, length = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2, np.hypot(np.ptp(x), np.ptp(y))
    return solid.kind in WALLS and (solid.is_line or bool(area < 0.26 * length))


def _points(level: Level) -> NDArray[np.float64]:
    """On both sides of every edge, and at random over the level."""
    random, corners = np.random.default_rng(0), [np.array(solid.outline) for solid in level.solids]
    if not corners:
        return np.zeros((0, 2))
    starts, ends = np.concatenate(corners), np.concatenate([np.roll(it, -1, axis=0) for it in corners])
    along = ends - starts
    across = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None] * BESIDE
    middles = starts + along * random.uniform(0.1, 0.9, (len(along), 1))
    anywhere = random.uniform(starts.min(axis=0) - 16, starts.max(axis=0) + 16, (2000, 2))
    return np.concatenate([middles + across, middles - across, anywhere])


def _outcome(
    path: str, level: Level, player: PlayerBody | None, said: dict[str, Any] | None, running: bool
) -> SceneComparison:
    if said is None:
        return SceneComparison(path, 0, 0, False, ["Godot cannot load it"])
    rows = np.array([it[:3] for it in said["points"]]).reshape(-1, 3)
    points, theirs = rows[:, :2] * (1, -1), rows[:, 2].astype(int)
    ours, counted, shallow = np.zeros_like(theirs), np.ones(len(rows), bool), np.zeros(len(rows), bool)
    for solid in (it for it in level.solids if it.kind in WALLS):
        left, bottom, right, top = solid.bounds
        slack = ON_EDGE + CURVE_ERROR * (right - left + top - bottom) * (len(solid.outline) > 30) + _is_line(solid) / 4
        near = np.flatnonzero(_within(points, (left, bottom, right, top), slack))
        inside, distance = _against(points[near], np.array(solid.outline))
        ours[near] = np.maximum(ours[near], inside * KINDS.index(solid.kind))
        counted[near] &= distance > slack
        shallow[near] |= (distance < ONE_WAY_DEPTH) & (solid.kind == "one_way")
    for area in (it.area for it in level.unmodelled if running and it.area and "a curve" not in it.name):
        counted &= ~_within(points, (area.x, area.y, area.x + area.width, area.y + area.height), 8)
    wrong = counted & (ours != theirs) & ~(shallow & (ours == 1) & (theirs == 2))
    differences = [
        f"{rows[n, :2].round(2)} is {KINDS[ours[n]]}, but {KINDS[theirs[n]]} in Godot {said['points'][n][3]}"
        for n in np.flatnonzero(wrong)
    ] + [f"{x:.2f}, {y:.2f} is on a line that Godot lacks" for x, y in said["missed_lines"]]
    if has_player := bool(player and player.size and said["box"]):
        differences += _box_differences(player, said["box"])
    return SceneComparison(path, int(counted.sum()), int((counted & (theirs > 0)).sum()), has_player, differences)


def _box_differences(player: Any, theirs: list[float]) -> list[str]:
    (x, y), (width, height) = player.feet, player.size
    ours = np.array([x - width / 2, y - height, x + width / 2, y])
    is_same = np.abs(ours - theirs).max() < ON_EDGE
    return [] if is_same else [f"the player's box is {ours.round(2)}, but {np.round(theirs, 2)} in Godot"]


def _within(points: NDArray[np.float64], box: tuple[float, float, float, float], margin: float) -> Any:
    return ((points >= np.subtract(box[:2], margin)) & (points <= np.add(box[2:], margin))).all(axis=1)


def _against(points: NDArray[np.float64], outline: NDArray[np.float64]) -> tuple[Any, Any]:
    """Whether each point is inside the outline, and how far it is from the nearest edge."""
    along, offsets = np.roll(outline, -1, axis=0) - outline, points[:, None] - outline
    share = ((offsets * along).sum(axis=2) / np.maximum((along**2).sum(axis=1), 1e-12)).clip(0, 1)
    distance = np.linalg.norm(offsets - share[..., None] * along, axis=2).min(axis=1)
    spans = (offsets[..., 1] < 0) != (offsets[..., 1] < along[:, 1])
    left_of = (along[:, 0] * offsets[..., 1] - along[:, 1] * offsets[..., 0] > 0) == (along[:, 1] > 0)
    return (spans & left_of).sum(axis=1) % 2 == 1, distance


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path)
    parser.add_argument("--running", action="store_true")
    options = parser.parse_args()
    if (godot := find_godot()) is None:
        parser.error("Godot 4 was not found")
    outcomes = compare(options.game.resolve(), godot, options.running)
    for it in (it for it in outcomes if it.differences):
        print(f"{it.scene}: {len(it.differences)} of {it.points} differ", *it.differences[:5], sep="\n  ")
    points, solid = sum(it.points for it in outcomes), sum(it.solid for it in outcomes)
    wrong = sum(len(it.differences) for it in outcomes)
    scenes = f"{len(outcomes)} scenes, {sum(it.has_player for it in outcomes)} with the player"
    print(f"{options.game.name}: {scenes}, {points:,} points, {solid:,} in solids, {wrong:,} differ")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
