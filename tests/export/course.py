"""One course of a floor, a wall and a ceiling, which the wrapper for each engine runs."""

import math

from attrs import evolve

from jumpcore import Event, Jump, Phase, Point, Running, Walls
from jumpcore.examples.parts import box
from jumpcore.motion.geometry.collision import STEEPEST
from tests.export.cases import on_stage
from tests.play.stage import jump, stage

WALL, CEILING = 700, 330
GROUND = Jump(
    name="ground",
    release_speed_scale=0.5,
    phases=(Phase(launch_speed=503, until_speed=0, animation="Rise"), Phase(gravity_scale=1.7, animation="Fall")),
    events=(Event(on="land", cue="thud"), Event(on="land", cue="squelch", surface="honey")),
)
PROJECT = stage(
    evolve(box("floor", -2000, 2000, -99, 0), surface="honey"),
    box("wall", WALL, 2000, 0, CEILING),
    box("ceiling", -2000, 2000, CEILING, 999),
    ground=GROUND,
    jumps=(jump("kick", 601, forward_speed=310),),
    integrator="semi_implicit",
    running=Running(acceleration=4100),
    walls=Walls(slide_speed=93, jump="kick"),
)
# A tap, a run into the wall, a jump up it, a slide, and a wall jump into the ceiling.
INPUTS = "4 3j 45 80> 45>j 2> 30j 60 20<"
COURSE = on_stage("course", PROJECT, INPUTS, (0, 0))
COURSE = evolve(COURSE, level=evolve(COURSE.level, spawn=Point(x=0, y=0.001)))
STEEPEST_DEGREES = math.degrees(math.atan(STEEPEST))
