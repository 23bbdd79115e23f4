"""What is chosen in the dialog."""

from attrs import define

from hangtime.editor.shell.feature import ProjectState


@define
class RatesState(ProjectState):
    integrator: str | None = None  # The one that is drawn. None is the project's own.
