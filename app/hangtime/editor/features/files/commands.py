"""Open and save. A file or link that cannot be read leaves the open project as it was."""

import base64

from attrs import evolve

from hangtime.editor.common.wording import reworded
from hangtime.editor.shell import Store, command, open_project, view_of
from hangtime.editor.shell.hooks import FILE_OPENERS
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import read_link, write_project
from jumpcore.formats.project_file import SUFFIX, file_stem
from jumpcore.formats.sharing.urls import fingerprint
from jumpcore.formats.sources import read_source


@command("file.new")
def start_from(store: Store, index: int) -> None:
    point = STARTING_POINTS[index]
    open_project(store, point.project(), point.view())
    store.notify(point.origin)


@command("file.pick", "Open a file", "Mod+o")
def pick_file(store: Store) -> None:
    store.ask_page({"effect": "pick_file"})


@command("file.open")
def open_file(
    store: Store, name: str, data: str, jump: str | None = None, address: str | None = None, as_map: bool = False
) -> None:
    """`data` is the file's bytes in Base64. A hosted file comes with the `address` that names it, and maybe a jump."""
    content = base64.b64decode(data)
    if address is None and any(opens(store, name, content, as_map) for opens in store.contributions(FILE_OPENERS)):
        return
    with reworded(f"Could not open {name}: "):
        project, view = read_source(content)
    missing = jump is not None and jump not in (other.name for other in project.jumps)
    view = view if jump is None else evolve(view, jump=None if missing else jump)
    open_project(store, project, view, address=address, file=name, fingerprint=fingerprint(content))
    note = f" It has no jump named “{jump}”, so its first is shown." if missing else ""
    store.notify(f"Opened {name}.{note}")


@command("link.open")
def open_link(store: Store, link: str, slot: str | None = None, opened: str | None = None) -> None:
    """With a slot, the link is that autosave, and edits go on being saved there. `opened` is a link to its baseline."""
    with reworded(f"Could not open the {'autosave' if slot else 'link'}: "):
        project, view = read_link(link)
    open_project(store, project, view, slot)
    if opened:
        store.set_focus(opened=read_link(opened)[0])


@command("file.save", "Save as a file", "Mod+s")
def save_file(store: Store) -> None:
    store.download(file_stem(store.project) + SUFFIX, "application/json", write_project(store.project, view_of(store)))
