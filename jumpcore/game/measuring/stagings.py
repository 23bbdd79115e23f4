"""The places in which to try a game's player, likeliest first."""

from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from jumpcore.game.folder import game_on_disk
from jumpcore.game.measuring.puppet import Staging
from jumpcore.game.reading import Choices, Reading, read_game

_MOST_OTHERS = 2


def stagings(root: Path, reading: Reading, choices: Choices) -> Iterator[tuple[Reading, Staging]]:
    """What the user has chosen is never replaced. Each other level or player is read afresh, for its own numbers."""
    yield from _in_level(reading)
    if choices.level is None:
        levels = [it for it in reading.levels if it != reading.level and it.endswith(".tscn")]
        for level in levels[:_MOST_OTHERS]:
            other = read_game(game_on_disk(root), evolve(choices, player=reading.player, level=level))
            yield next(_in_level(other))
        if reading.level and not str(reading.player).endswith(".gd"):
            yield next(_in_level(evolve(reading, level=None, player_node=None)))
    for player in reading.players[1 : 1 + _MOST_OTHERS] if choices.player is None else ():
        if (other := read_game(game_on_disk(root), evolve(choices, player=player))).runnable:
            yield from _in_level(other)


def _in_level(reading: Reading) -> Iterator[tuple[Reading, Staging]]:
    level, player = (
        f"res://{Path(path).relative_to(reading.root).as_posix()}" if path else ""
        for path in (reading.level, reading.player)
    )
    for in_place in (False, True):
        yield reading, Staging(level=level, player=player, node=reading.player_node or "", in_place=in_place)
