"""What is typed in the search box."""

from attrs import define


@define
class LibraryState:
    search: str = ""
