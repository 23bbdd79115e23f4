"""Examples of the character that belong to no one ability. The numbers are our own."""

from attrs import evolve

from jumpcore.examples.parts import EXACT, FALL, GROUND, RISE, RUNNER, Example, box
from jumpcore.model import Event, Jump, Level, Running

CHARACTER = (
    Example(
        "Sprint, ice and mud", "Hold Shift to sprint. A faster run jumps higher, ice slips, and mud is slow.",
        "cm", EXACT,
        evolve(RUNNER, run_speed=450, sprint_speed=800, running=Running(easing=6, friction=9, air_easing=3)),
        (evolve(GROUND, run_bonus=0.25),),
        Level(name="run-up", solids=(
            box("start", -300, 200, -100, 0), evolve(box("mud", 200, 500, -100, 0), run_scale=0.4),
            box("run-up", 500, 1400, -100, 0), evolve(box("ice", 1400, 2600, -100, 230), grip=0.15),
        )),
        "118>s 40>js 70",
    ),
    Example(
        "Cues and surfaces", "Phases carry animation tags, and the launch and the landing sound different on honey.",
        "cm", EXACT, RUNNER,
        (
            Jump(
                name="ground", phases=(evolve(RISE, animation="Launch"), evolve(FALL, animation="Fall")),
                events=(
                    Event(on="launch", cue="dust"), Event(on="launch", cue="squelch", surface="honey"),
                    Event(on="time", time=0.1, cue="hup!"), Event(on="apex", cue="whoosh"),
                    Event(on="land", cue="thud"), Event(on="land", cue="splat", surface="honey"),
                ),
            ),
        ),
        Level(name="picnic", solids=(
            evolve(box("dirt", -300, 300, -100, 0), surface="dirt"),
            evolve(box("honey", 300, 700, -100, 0), surface="honey"),
            evolve(box("more dirt", 700, 1300, -100, 0), surface="dirt"),
        )),
        "5> 46>j 10> 46>j 20",
    ),
    Example(
        "Sideways gravity", "This level's gravity pulls to the right, so its walls are the floors.",
        "cm", EXACT, RUNNER, (GROUND,),
        Level(name="tower", gravity_angle=90, solids=(
            box("low wall", 0, 100, -300, 150), box("high wall", 0, 100, 450, 850), box("shelf", -120, 100, 850, 1100),
        )),
        "18> 44>j 10> 36>j 30",
    ),
)  # fmt: skip
