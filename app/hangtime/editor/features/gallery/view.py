"""The gallery's cards. They show at once, and each group's pictures follow."""

from functools import partial

from hangtime.editor.features.gallery.commands import GhostState
from hangtime.editor.features.gallery.description import CardData, GalleryData
from hangtime.editor.features.gallery.thumbnails import thumbnails
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import SHEET
from hangtime.editor.shell.description import PaletteEntry
from hangtime.editor.starting_points import STARTING_POINTS


def describe_gallery(store: Store) -> GalleryData:
    groups = dict.fromkeys(example.group for example in STARTING_POINTS)
    return {"groups": [(group, _cards(store, group)) for group in groups], "ghost": store.state(GhostState).index}


def palette_entries(store: Store) -> list[PaletteEntry]:
    return [
        {"label": f"{kind}: {it.name}", "place": it.group, "help": it.origin, "command": command,
         "args": {"index": index}, "minor": True}
        for kind, command in (("Example", "file.new"), ("Ghost", "ghost.show"))
        for index, it in enumerate(STARTING_POINTS)
    ]  # fmt: skip


def _cards(store: Store, group: str) -> list[CardData]:
    examples = {index: example for index, example in enumerate(STARTING_POINTS) if example.group == group}
    drawn, _ = store.background.ask(("gallery", group), None, partial(thumbnails, [*examples.values()]), SHEET)
    return [
        {"index": index, "name": it.name, "origin": it.origin, "thumbnail": drawn[it.name] if drawn else None}
        for index, it in examples.items()
    ]
