import pytest
from hypothesis import settings

from jumpcore.reach.bound import closure


@pytest.fixture(autouse=True)
def few_launches(monkeypatch):
    """A few tunings would take most of a quick run's time. Past this limit they rule nothing out."""
    if settings().derandomize:
        monkeypatch.setattr(closure, "MAX_BOUND_LAUNCHES", 100)
