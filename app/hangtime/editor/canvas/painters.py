"""What each mode draws over the level. Each painter lies over those before it, and its labels give way to theirs."""

from hangtime.editor.canvas.draw_detector import draw_detector
from hangtime.editor.canvas.draw_fixtures import name_fixtures
from hangtime.editor.canvas.draw_goals import name_goals
from hangtime.editor.canvas.draw_markers import draw_markers
from hangtime.editor.canvas.draw_marks import draw_coyote, draw_gravity, draw_grips, draw_takeoff
from hangtime.editor.canvas.draw_targets import draw_targets
from hangtime.editor.features.ai.drawing import draw_agent, draw_jump_links
from hangtime.editor.features.logs.feature import draw_log
from hangtime.editor.features.reach.drawing import draw_links, draw_reach_marks, draw_surfaces, name_places
from hangtime.editor.features.tune.drawing import draw_jump

PAINTERS = {
    "tune": (
        draw_gravity,
        draw_detector,
        draw_jump,
        draw_log,
        draw_takeoff,
        draw_coyote,
        draw_targets,
        draw_grips,
        name_fixtures,
        name_goals,
    ),
    "reach": (draw_gravity, draw_surfaces, draw_markers, draw_links, draw_reach_marks, name_places),
    "ai": (draw_gravity, draw_jump_links, draw_agent),
}
