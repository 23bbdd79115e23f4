from attrs import frozen

from jumpcore import Project
from jumpcore.model.game import Game


@frozen
class EngineChoices:
    """What is chosen in the dialogs about engines."""

    draft: Game | None = None  # The numbers being typed into "Start from my game".
    entering: bool = False  # Whether that dialog shows the draft, and not the open project's numbers.
    integrator: str | None = None  # The one that the frame-rate view draws; None for the project's own.
    numbers_kept: Project | None = None  # The project as it was when "Keep the numbers" was last chosen.
    unanswered: tuple[str, Project] | None = None  # An autosave's slot, and what it was before its engine changed.
