"""What is typed in the dialog."""

from attrs import define

from hangtime.editor.shell.feature import ProjectState
from jumpcore.model.game import Game


@define
class MyGameState(ProjectState):
    draft: Game | None = None  # The numbers that are being typed in.
    entering: bool = False  # Whether the dialog shows the draft, and not the open project's numbers.
