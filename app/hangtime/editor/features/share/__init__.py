"""The share dialog: a link, an embed, or a sheet of metrics."""

from hangtime.editor.features.share import commands
from hangtime.editor.features.share.state import ShareChoices
from hangtime.editor.features.share.view import describe_share
from hangtime.editor.shell import COMMANDS, Feature, Store, hooks
from jumpcore.design.convert.units import scale_length


def _convert_rises(store: Store, factor: float) -> None:
    choices = store.state(ShareChoices)
    choices.rises = choices.rises and tuple(scale_length(rise, factor) for rise in choices.rises)


FEATURE: Feature = (
    COMMANDS.add(commands),
    hooks.DIALOGS.add(hooks.Dialog("share", describe_share, ShareChoices)),
    hooks.UNITS_CHANGED.add(_convert_rises),
)
