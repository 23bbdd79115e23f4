"""What an embed's Python sends to its page."""

from collections.abc import Sequence
from typing import Any, TypedDict


class EmbedErrorData(TypedDict):
    error: str


class SliderData(TypedDict):
    label: str
    min: float
    max: float
    step: float
    value: float
    text: str


class EmbedData(TypedDict):
    warning: str
    poster: Any  # `jumpcore.formats.poster` defines it, since links hold it too.
    missingJump: str | None
    missingSliders: int
    original: Any  # The poster from before any slider moved.
    sliders: Sequence[SliderData]
    payload: str | None
