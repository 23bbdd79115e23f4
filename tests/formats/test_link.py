import random
import textwrap
from urllib.parse import quote

import pytest
from attrs import evolve

from jumpcore import InputError, Level, Solid, View, make_link, read_link
from tests.properties import random_cases
from tests.samples import DATA, FOUR_PHASE, random_project

LINK = make_link(FOUR_PHASE, "https://example.org/jumps/")


@random_cases(20)
def test_a_link_gives_the_same_project_and_view(rng):
    made = evolve(random_project(rng), name="zaza 跳 <b>")
    view = View(jump="ground", hold=0.1 + 0.2, pinned=FOUR_PHASE)
    assert read_link(make_link(made, "http://x/#old", view)) == (made, view)


def test_a_link_of_version_1_still_opens():
    assert read_link((DATA / "four-phase.link.txt").read_text())[0] == FOUR_PHASE


@pytest.mark.parametrize(
    "mangled",
    [
        LINK.replace("#", "?"),
        LINK.replace("#", "?utm_source=wiki&") + "=&x=1",
        quote(LINK, safe=""),
        quote(quote(LINK, safe=""), safe=""),
        LINK.replace(".", "%2E"),
        f"({LINK}).",
        f"<{LINK}>",
        "\r\n> ".join(textwrap.wrap(LINK, 72)),
        LINK.partition("#")[2],
    ],
    ids=range(9),
)
def test_a_link_survives_chat_markdown_and_mail(mangled):
    assert read_link(mangled)[0] == FOUR_PHASE


def test_a_link_cut_anywhere_says_so():
    for end in range(LINK.index("#"), len(LINK)):
        for tail in ("", ")."):
            with pytest.raises(InputError, match=r"cut (short|off)"):
                read_link(LINK[:end] + tail)


def test_no_changed_letter_goes_unnoticed():
    for at in range(LINK.index("#") + 1, len(LINK)):
        with pytest.raises(InputError):
            read_link(LINK[:at] + ("7" if LINK[at] != "7" else "8") + LINK[at + 1 :])


def test_a_newer_link_says_so():
    with pytest.raises(InputError, match="newer Hangtime"):
        read_link(LINK.replace("#ht1", "#ht2"))


def test_five_jumps_and_thirty_platforms_fit_in_2000_characters():
    rng = random.Random(1)
    jumps = [evolve(random_project(rng).jumps[0], name=f"jump number {n}") for n in range(4)]
    solids = [
        Solid(id=f"platform {n}", **{key: rng.randrange(5, 4000) for key in ("x", "y", "width", "height")})
        for n in range(30)
    ]
    made = evolve(FOUR_PHASE, jumps=(*FOUR_PHASE.jumps, *jumps), levels=(Level(name="big", solids=tuple(solids)),))
    assert len(make_link(made, "https://some-studio.github.io/hangtime/")) <= 2000
