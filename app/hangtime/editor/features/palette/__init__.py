"""The command palette, and the keys between the panes. The page acts on these keys itself (`FEATURE_COMMANDS`), so
that what is typed next goes to the new place without waiting for Python.
"""

from hangtime.editor.features.palette import commands
from hangtime.editor.shell import COMMANDS, Feature

FEATURE: Feature = (COMMANDS.add(commands),)
