from attrs import frozen

from jumpcore.design.gaps import SAFE_WINDOW


@frozen
class ShareChoices:
    """What is chosen in the share dialog."""

    tab: str = "link"  # Or "embed" or "sheet".
    what: str = "project"  # Or "jump" or "hosted".
    file: str | None = None  # None until the author has typed one.
    in_query: bool = False
    theme: str = "auto"
    sliders: list[str] | None = None  # None until the author has chosen.
    window: float = SAFE_WINDOW
    rises: tuple[float, ...] | None = None
