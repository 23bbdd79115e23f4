import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import providers

from hangtime.site.build import cached_site
from hangtime.site.packages import fetch_packages

# Property tests try the same cases on every run. `--hypothesis-profile long` tries many more, and new ones each time.
_ALWAYS = {"deadline": None, "suppress_health_check": list(HealthCheck), "database": None}
settings.register_profile("quick", derandomize=True, max_examples=100, phases=[Phase.generate], **_ALWAYS)
settings.register_profile("long", derandomize=False, max_examples=4000, print_blob=True, **_ALWAYS)
settings.load_profile("quick")
# Hypothesis also draws the constants of whichever modules are imported, so the cases would vary with the tests' order.
providers._get_local_constants = providers.Constants


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests stay together in one worker, since some share a tab or a run of an engine."""
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}_{item.path.stem}"))


@pytest.fixture(scope="session")
def site():
    return cached_site(print)


@pytest.fixture(scope="session")
def packages():
    return fetch_packages(print)
