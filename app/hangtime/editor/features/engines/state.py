"""How a change of engine was answered."""

from attrs import define

from jumpcore import Project


@define
class EngineState:
    numbers_kept: Project | None = None  # The project as it was when "Keep the numbers" was last chosen.
    unanswered: tuple[str, Project] | None = None  # An autosave's slot, and what it was before its engine changed.
