"""The review of a retune: the baseline beside the present tuning, in a dialog that a link can open."""

from hangtime.editor.canvas.reach_parts import REACH_PARTS, ReachPart
from hangtime.editor.features.reach.answers.findings import baseline
from hangtime.editor.features.reach.review.description import ReviewData
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks
from hangtime.editor.shell.commands import Command
from jumpcore import InputError, View


def _describe(store: Store) -> ReviewData:
    from hangtime.editor.features.reach.review.view import describe_review

    return describe_review(store)


def _show(store: Store) -> None:
    if not baseline(store):
        raise InputError("There is no retune to review: the tuning does not differ from a baseline.")
    store.dialog = "review"


def _button(store: Store) -> ReachPart | None:
    return ReachPart("retune", actions=[["Review…", "review.show"]]) if baseline(store) else None


def _open_from_link(store: Store, view: View, from_autosave: bool) -> None:
    if view.review:
        store.dialog = "review"


REVIEW: Feature = (
    hooks.DIALOGS.add(hooks.Dialog("review", _describe)),
    COMMANDS.add(lambda store: {"review.show": Command(_show, "Review the retune", {}, "page", False)}),
    REACH_PARTS.add(_button),
    hooks.PROJECT_OPENED.add(_open_from_link),
)
