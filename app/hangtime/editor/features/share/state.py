"""What is chosen in the share dialog."""

from attrs import define

from hangtime.editor.shell import ProjectState
from jumpcore.design.measure.gaps import SAFE_WINDOW


@define
class ShareChoices(ProjectState):
    tab: str = "link"  # Or "embed" or "sheet".
    what: str = "project"  # Or "jump", "hosted" or "review".
    file: str | None = None  # None until the author has typed one.
    in_query: bool = False
    theme: str = "auto"
    sliders: list[str] | None = None  # None until the author has chosen.
    window: float = SAFE_WINDOW
    rises: tuple[float, ...] | None = None

    def for_next_project(self) -> "ShareChoices":
        return ShareChoices(tab=self.tab, in_query=self.in_query, theme=self.theme)
