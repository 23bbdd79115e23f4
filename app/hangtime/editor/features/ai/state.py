"""What AI mode remembers about the open project."""

from attrs import define


@define
class AiState:
    jump_links: bool = False  # Whether they are drawn.
