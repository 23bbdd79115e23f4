"""An edit that the game cannot express: its notice, and the dialog with the lines that would allow it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.features.game_numbers.description import LinesData, WayOutPart
from hangtime.editor.shell import ProjectState, Store

if TYPE_CHECKING:
    from jumpcore.game.turning import Inexpressible


class RefusalState(ProjectState):
    last: Inexpressible | None = None


def _on_show(store: Store) -> Inexpressible | None:
    refusal = store.state(RefusalState).last
    return refusal if refusal and store.notice and refusal.cause in store.notice.text else None


def word_notice(store: Store) -> None:
    """Make a sentence of a refusal, which is only a clause and which most commands show as it is."""
    if store.notice and store.notice.error and store.notice.text.startswith("the "):
        store.notify(f"Nothing was changed: {store.notice.text}.", error=True)


def describe_way_out(store: Store) -> WayOutPart:
    offered = _on_show(store) and store.dialog is None
    return {"wayOut": ["Show what would allow it", "dialog", {"name": "lines"}] if offered else None}


def describe_lines(store: Store) -> LinesData:
    from jumpcore.game.turning.lines import lines_for

    refusal = store.state(RefusalState).last
    if refusal is None:
        return {"cause": "The game has taken every edit so far.", "advice": ""}
    lines = lines_for(store.project, refusal.wanted, refusal.where)
    cause = f"{refusal.cause[0].upper()}{refusal.cause[1:]}."
    return {"cause": cause, "advice": lines.advice, "code": lines.code, "language": lines.language}
