"""Draw poles, ledges and rails. Each kind has a shape of its own."""

from collections.abc import Iterable

from hangtime.editor import preview
from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.fixtures import line_of, middles
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import Lens, lens_of
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore.formats.theme import Theme
from jumpcore.model import Fixture

_MOST_NAMES = 40


def draw_fixtures(sketch: Sketch, fixtures: Iterable[Fixture], theme: Theme, lens: Lens) -> None:
    for fixture in fixtures:
        line = [lens.of_level(point) for point in line_of(fixture)]
        if fixture.kind == "pole":
            sketch.dot(line[0], 17, theme.canvas, theme.fixture, 2, "hex_dot")
            continue
        sketch.line(line, theme.fixture, 5 if fixture.kind == "rail" else 3)
        if fixture.kind == "rail":  # Two tracks.
            sketch.line(line, theme.canvas, 2)
        for point in fixture.points:
            marker = "circle" if fixture.kind == "rail" else "square"
            sketch.dot(lens.of_level(point.xyz), 7, theme.fixture, marker=marker)


def draw_selected_fixture(sketch: Sketch, fixture: Fixture, item: Item, theme: Theme, lens: Lens) -> None:
    """Its points, and a plus between each two, which adds another."""
    draw_fixtures(sketch, [fixture], theme, lens)
    if fixture.kind == "pole":
        sketch.dot(lens.of_level(fixture.points[0].xyz), 25, None, theme.accent)
        return
    for middle in middles(fixture):
        sketch.dot(lens.of_level(middle), 11, theme.canvas, theme.accent, 1.2, "circle_cross")
    for number, point in enumerate(fixture.points):
        chosen = item[0] == "fixture" or item[-1] == number
        sketch.dot(lens.of_level(point.xyz), 11, theme.accent if chosen else theme.canvas, theme.accent, 1.5, "square")


def name_fixtures(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Except the one that the take-off is on, and poles that a detector has scored: those labels name them."""
    perch, lens = preview.perch(store), lens_of(store)
    scored = (
        {each.fixture for each in preview.detection(store)[0].candidates if each.score} if store.jump.detector else ()
    )
    for index, fixture in enumerate(store.level.fixtures[:_MOST_NAMES]):
        if not (perch and perch.fixture == index) and not (index in scored and fixture.kind == "pole"):
            at = lens.of_level(fixture.points[-1].xyz)
            labels.add(at, [(shorten(fixture.name, 160), store.theme.fixture)], sides.BELOW, needed=False)
