"""All that a release has made public still works, and nothing becomes public by accident.

tests/data/released-surface.txt lists what is promised, in lines as `python -m tests.surface` prints them. A name has a
further line for what it has gained, and no line is ever changed.
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from jumpcore import Player, aliases
from tests import surface

DATA = Path(__file__).parent / "data"
RELEASED = (DATA / "released-surface.txt").read_text(encoding="utf-8").splitlines()


def found_at(path):
    """What a path of the list leads to today. A member may give several classes."""
    name, *steps = path.split(">")
    module, _, name = name.rpartition(".")
    values = [getattr(import_module(module), name)]
    if steps and inspect.isfunction(values[0]):
        values = list(surface.given_by(values[0]))
    for step in filter(None, steps):
        values = [cls for value in values for cls in surface.given_by(value, step)]
    return values


def takes(function, released):
    """Whether every call that worked then works now."""
    (by_position, _, named), now = (part.split() for part in released.partition("*")), surface.arguments(function)
    by_position = [aliases.ATTRIBUTES.get(function, {}).get(name, name) for name in by_position]
    parameters = inspect.signature(function).parameters.values()
    new = (each for each in parameters if each.name not in (*by_position, *named) and each.name in now)
    optional = all(
        each.default is not each.empty or each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL) for each in new
    )
    return now[: len(by_position)] == by_position and set(named) <= set(now) and optional


def lacks(cls, members):
    for name, called, arguments in re.findall(r"(\w+)(\((.*?)\))?", members):
        if name not in surface.attributes(cls) or (called and not takes(getattr(cls, name), arguments)):
            yield name


def test_every_released_name_argument_and_attribute_is_still_there():
    broken = []
    for line in RELEASED:
        path, arguments, members = re.fullmatch(r"([\w.>]+)(?:\((.*?)\))?(?:: (.*))?", line).groups()
        values = found_at(path)
        if arguments and not takes(values[0], arguments):
            broken.append(line)
        if members and (missing := min((list(lacks(cls, members)) for cls in values), key=len, default=["all"])):
            broken.append((path, missing))
    assert len(RELEASED) > 200
    assert broken == []


def test_an_old_name_can_be_given_read_and_set():
    player = Player((0.0, 0.0, 0.0), grace="given")
    assert (player.coyote, player.grace) == ("given", "given")
    player.grace = None
    assert player.coyote is None


def test_no_name_is_public_without_being_listed():
    released = {re.match(r"[\w.]+", line)[0] for line in RELEASED}
    assert {name for name, _ in surface.public_names()} == released


@pytest.mark.parametrize("line", (DATA / "released-modules.txt").read_text(encoding="utf-8").splitlines())
def test_a_public_name_can_still_be_imported_from_the_module_that_defined_it(line):
    module, *names = line.split()
    assert all(getattr(import_module(module), name) is getattr(import_module("jumpcore"), name) for name in names)
