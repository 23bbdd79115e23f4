"""How features plug in. A layer below them defines a hook, and a feature is a list of what it adds to hooks."""

from typing import Any, Generic, NamedTuple, Self, TypeVar

T = TypeVar("T")


class Hook(Generic[T]):
    """A place where features add values of one type. `Store.contributions` gives them, in the order of the features."""

    def add(self, *values: T) -> "Contribution":
        return Contribution(self, values)


class Contribution(NamedTuple):
    hook: Hook[Any]
    values: tuple[Any, ...]


Feature = tuple[Contribution, ...]


class ProjectState:
    """State that belongs to the open project. It is put away when another opens, and comes back with Undo."""

    def for_next_project(self) -> Self:
        """What a newly opened project starts with. Override this to carry habits over."""
        return type(self)()
