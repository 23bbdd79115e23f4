"""The timeline's commands, by what they act on."""
