import csv
import io
from xml.etree import ElementTree

import markdown
import pytest
from markdown_it import MarkdownIt

from jumpcore import InputError, View, metrics_sheet
from jumpcore.formats.sharing.urls import embed_url, hosted_state, length_warning, markdown_link, one_jump
from jumpcore.formats.sheet import WRITERS, sheet_csv, sheet_markdown, sheet_svg
from jumpcore.formats.sources import read_source
from jumpcore.formats.theme import LIGHT
from jumpcore.model.edits import set_value
from tests.samples import FOUR_PHASE, project

NAMES = ["<b>&amp;</b>", "a|b *c* _d_ `e` [f](g)", "\\| www.x.org", "跳 \"é\" 'q'", "]]> ~~x~~ #1"]


def named(name):
    return metrics_sheet(set_value(FOUR_PHASE, ("jumps", 0, "name"), name))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "render", [MarkdownIt("gfm-like").render, lambda text: markdown.markdown(text, extensions=["tables"])]
)
def test_a_name_stays_text_in_markdown(name, render):
    page = ElementTree.fromstring(f"<div>{render(sheet_markdown(named(name)))}</div>")
    cell = page.find(".//td")
    assert ("".join(cell.itertext()), len(page.findall(".//td"))) == (name, 10)
    assert [child.tag for child in cell] in ([], ["a"]) and not cell.findall(".//b")
    assert ElementTree.fromstring(render(markdown_link("http://x/a b(1)#y", name))).find("a").text.startswith(name)


@pytest.mark.parametrize("name", ["<b>&amp;</b>", "a\x00\x0b\nb\uffff"])
def test_the_svg_is_well_formed_and_reopens_whatever_the_name(name):
    sheet = named(name)
    svg = sheet_svg(sheet)
    texts = [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]
    assert {name if name.isprintable() else "a b", "152.8 cm", "600.9", "540.9"} <= set(texts)
    assert read_source(svg.encode("utf-16"))[0] == sheet.project
    assert read_source(ElementTree.tostring(ElementTree.fromstring(svg)))[0] == sheet.project


@pytest.mark.parametrize(("name", "cell"), [("=1+1", "'=1+1"), (" @x", "' @x"), ("-2", "'-2"), ('a,"b"\nc', 'a,"b" c')])
def test_a_name_is_no_formula_in_csv(name, cell):
    (row,) = csv.DictReader(io.StringIO(sheet_csv(named(name)).removeprefix("\ufeff")))
    assert (row["jump"], float(row["safe gap at rise 0 (cm)"])) == (cell, pytest.approx(541, abs=0.5))


@pytest.mark.parametrize("kind", ["svg", "md", "html"])
def test_a_jump_that_never_lands_says_so(kind):
    assert "never lands" in WRITERS[kind](metrics_sheet(project({"launch_speed": 9, "gravity_scale": 0})))


@pytest.mark.parametrize(
    ("data", "cause"), [(b"<svg></svg>", "holds no project"), (b"\x89PNG\r\n", "open the sheet's SVG")]
)
def test_other_pictures_are_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        read_source(data)


def test_urls():
    assert embed_url("https://x.org/h/index.html?a#b", "STATE", "dark", ["phase.a b.duration"]) == (
        "https://x.org/h/embed.html#theme=dark&slider=phase.a%20b.duration&STATE"
    )
    assert hosted_state("a/b.svg", FOUR_PHASE, "x&y") == "file=a/b.svg&jump=x%26y&v=1"
    with pytest.raises(InputError, match="own server"):
        hosted_state("//elsewhere.org/a.json", FOUR_PHASE)
    assert (length_warning("x" * 2000), "Notion" in length_warning("x" * 2001)) == (None, True)
    assert one_jump(FOUR_PHASE, View(level="first gap"))[0].levels == ()


def drawn(made):
    """The points of the last row's coloured lines, from the ring at its take-off, with y up."""
    parts = list(ElementTree.fromstring(WRITERS["svg"](metrics_sheet(made))))
    rings = [index for index, part in enumerate(parts) if part.tag.endswith("circle")]
    x, y = (float(parts[rings[-1]].get(name)) for name in ("cx", "cy"))
    lines = [part for part in parts[[0, *rings][-2] : rings[-1]] if part.get("stroke") in LIGHT.phases]
    spots = (spot.split(",") for line in lines for spot in line.get("points").split())
    return [(float(across) - x, y - float(down)) for across, down in spots]


def test_a_backward_jump_is_drawn_backwards():
    across, _ = zip(*drawn(project({"launch_speed": 490, "forward_speed": -250})), strict=True)
    assert across == tuple(sorted(across, reverse=True)) and across[-1] < -50


def test_a_chain_is_drawn_at_its_highest_timing():
    across, up = zip(*drawn(project({"launch_speed": 490}, air_jumps=("ground",))), strict=True)
    # Pressed at the apex: twice 122.5 high, and down after 1 + √0.5 seconds at 600 a second.
    assert max(up) / across[-1] == pytest.approx(245 / (600 * (1 + 0.5**0.5)), rel=0.03)
