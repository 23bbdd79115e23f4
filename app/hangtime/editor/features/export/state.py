from attrs import define

from hangtime.editor.shell import ProjectState


@define
class ExportChoices(ProjectState):
    """What is chosen in the export dialog. None goes by the project's engine."""

    tab: str | None = None  # A target, "own", "table" or "log".
    file: str | None = None
    engine: str | None = None  # That of an own controller.
    hz: float | None = None
    semicolons: bool = False

    def for_next_project(self) -> "ExportChoices":
        return ExportChoices(semicolons=self.semicolons)
