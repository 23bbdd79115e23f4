"""The import that the dialog shows. It is not saved."""

from attrs import define

from hangtime.editor.features.maps.draft import Draft, IncompleteImport


@define
class ImportState:
    draft: Draft | IncompleteImport | None = None
