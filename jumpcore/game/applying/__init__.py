"""Writes a project's tuned numbers into the game's files, and takes them back."""

from jumpcore.game.applying.plan import ApplyPlan, FileChange, plan_apply, plan_undo, reread
from jumpcore.game.applying.writing import write_all

__all__ = ["ApplyPlan", "FileChange", "plan_apply", "plan_undo", "reread", "write_all"]
