"""Open the dialog, and choose the integrator that it draws."""

from hangtime.editor.features.frame_rates.state import RatesState
from hangtime.editor.shell.commands import command
from hangtime.editor.shell.store import Store


@command("rates.show", "Compare frame rates", "Shift+r")
def show(store: Store) -> None:
    store.state(RatesState).integrator, store.dialog = None, "rates"


@command("rates.draw")
def draw_integrator(store: Store, integrator: str) -> None:
    store.state(RatesState).integrator = integrator
