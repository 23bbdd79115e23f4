from attrs import frozen


@frozen
class ExportChoices:
    """What is chosen in the export dialog. None goes by the project's engine."""

    tab: str | None = None  # A target, "own", "table" or "log".
    file: str | None = None
    engine: str | None = None  # That of an own controller.
    hz: float | None = None
    semicolons: bool = False
