"""Open the dialog, and choose the integrator that it draws."""

from attrs import define

from hangtime.editor.shell import ProjectState, Store, command


@define
class RatesState(ProjectState):
    integrator: str | None = None  # The integrator that is drawn. None is the project's own.


@command("rates.show", "Compare frame rates", "Shift+r")
def show(store: Store) -> None:
    store.state(RatesState).integrator, store.dialog = None, "rates"


@command("rates.draw")
def draw_integrator(store: Store, integrator: str) -> None:
    store.state(RatesState).integrator = integrator
