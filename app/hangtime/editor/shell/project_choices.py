"""What is chosen in the dialogs belongs to one project. It is put away when another opens, and comes back with Undo."""

from typing import TYPE_CHECKING

from attrs import evolve, frozen

from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.features.share.state import ShareChoices
from jumpcore.model.game import Game

if TYPE_CHECKING:
    from hangtime.editor.shell.store import Store


@frozen
class ProjectChoices:
    sharing: ShareChoices
    exporting: ExportChoices
    game_draft: Game | None = None


def swap_choices(store: "Store", slot: str) -> None:
    """Leave the open project for the one in this slot. Only habits, such as the embed's theme, carry over."""
    sharing, exporting = store.sharing, store.exporting
    store.put_away[store.now.origin.slot] = ProjectChoices(sharing, exporting, store.engines.draft)
    own = store.put_away.pop(slot, None) or ProjectChoices(
        ShareChoices(tab=sharing.tab, in_query=sharing.in_query, theme=sharing.theme),
        ExportChoices(semicolons=exporting.semicolons),
    )
    store.sharing, store.exporting = own.sharing, own.exporting
    store.engines = evolve(store.engines, draft=own.game_draft, integrator=None)
    if store.dialog in ("import", "backdrop", "game"):  # What they show was worked out for the project that is left.
        store.dialog = store.importing.draft = store.importing.tracing = None
