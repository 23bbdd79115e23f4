"""The agent, and the level's navlinks: shown, and exported for a game's navigation."""

from attrs import evolve

from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.features.ai.plans import AiState
from hangtime.editor.shell import Store, command
from hangtime.editor.shell.background import HOPS, Job
from jumpcore.design.numbers import counted
from jumpcore.formats.navlinks import write_navlinks
from jumpcore.formats.project_file import file_stem
from jumpcore.reach.ai.ground import ground_in_steps
from jumpcore.reach.ai.navlinks import agent_of, navlinks_in_steps


@command("ai.links", "Show or hide the AI's navlinks", "Shift+l")
def show_navlinks(store: Store) -> None:
    state = store.state(AiState)
    state.navlinks = not (state.navlinks and store.camera.mode == "ai")
    set_mode(store, "ai")
    store.background.resume()


@command("ai.export")
def export_navlinks(store: Store) -> None:
    """Export the navlinks of the level as it is now. Edits made while they are worked out do not count."""
    rules = store.rules
    project, level, agent = store.project, store.level, agent_of(store.level)

    def job() -> Job[None]:
        ground = yield from ground_in_steps(rules, agent.step_height)
        navlinks = yield from navlinks_in_steps(rules, ground, agent)
        text = write_navlinks(project, level, navlinks)
        store.download(f"{file_stem(project)}-jump-links.json", "application/json", text)
        store.notify(f"Exported {counted(len(navlinks), 'navlink')} of “{level.name}”.")

    store.background.ask("export", object(), job, HOPS)


@command("agent.remove")
def remove_agent(store: Store) -> None:
    store.edit_level(evolve(store.level, agent=None), item=None)
