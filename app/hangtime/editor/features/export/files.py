"""The files behind the export dialog, and their downloads."""

from hangtime.editor.common.zips import zipped
from hangtime.editor.features.export.state import ExportChoices
from hangtime.editor.shell import Store
from jumpcore.export import Export, export, target_for
from jumpcore.formats.project_file import file_stem
from jumpcore.formats.sharing.link import link_for_code
from jumpcore.formats.tables.library_csv import SUFFIX, write_library


def tab_of(store: Store) -> str:
    """The chosen tab or, until one is chosen, the tab for the project's engine."""
    return store.state(ExportChoices).tab or target_for(store.project)


def exported(store: Store) -> Export:
    project, target = store.project, tab_of(store)
    return store.cached(
        "export", (project, target), lambda: export(project, target, link_for_code(project, store.base_url))
    )


def chosen_file(store: Store, made: Export) -> str:
    chosen = store.state(ExportChoices).file
    return chosen if chosen and chosen in made.files else next(iter(made.files))


def save_file(store: Store) -> None:
    name = chosen_file(store, made := exported(store))
    # A browser adds .txt to the name of plain text.
    store.download(name, "application/octet-stream", made.files[name])


def save_zip(store: Store) -> None:
    store.download(f"{file_stem(store.project)}-{tab_of(store)}.zip", "application/zip", zipped(exported(store).files))


def save_table(store: Store) -> None:
    text = write_library(store.project, store.state(ExportChoices).semicolons)
    store.download(file_stem(store.project) + SUFFIX, "text/csv", text)
