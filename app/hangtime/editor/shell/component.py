"""The Panel component behind each pane. This is the only module that uses Panel's private names, so Panel is pinned."""

import param
from panel.custom import JSComponent


class Pane(JSComponent):
    """Part of the page, drawn from a description by a module in static/js/panes.

    Stock widgets take seconds to rebuild at this editor's size; one component for each pane takes milliseconds.
    """

    slot = param.String()
    description = param.String("null")  # JSON: one string crosses the bridge far faster than nested values do.

    _esm = "export const render = ({ model }) => globalThis.hangtime.mountPane(model);"

    @property
    def _linked_properties(self) -> tuple[str, ...]:
        return ()  # Descriptions go one way. Panel's bookkeeping for the way back costs more than a whole edit.

    def show_description(self, description: str) -> None:
        """Once rendered, write to the Bokeh model itself: without a server, Panel would hold the change back."""
        if not self._models:
            self.description = description
        for model, _ in self._models.values():
            model.data.description = description
