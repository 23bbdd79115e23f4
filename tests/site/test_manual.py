"""The built manual is whole, its pictures are the script's, and every field of the editor leads into it."""

import html
import re
from pathlib import Path

import pytest
import yaml

from hangtime.editor.forms.sections import in_manual
from hangtime.site.manual import EMBEDS
from jumpcore import Project, read_link, simulate
from jumpcore.model.params import fields
from scripts.pictures.scenes import SCENES
from scripts.reference import classes_in

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def read(path):
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def pages(site):
    return {path.name: read(path) for path in (site / "manual").glob("*.html")}


def leads_somewhere(site, pages, address):
    name, _, anchor = address.partition("#")
    return (site / "manual" / name).exists() and (not anchor or f'id="{anchor}"' in pages[name])


def test_the_navigation_and_the_readme_list_every_page_in_the_same_order():
    nav = [(title, names) for part in yaml.safe_load(read(ROOT / "mkdocs.yml"))["nav"] for title, names in part.items()]
    assert sorted(name for _, names in nav for name in names) == sorted(path.name for path in DOCS.glob("*.md"))
    rows = re.findall(r"^\| (.+?) \| (\[.*)", read(ROOT / "README.md").partition("## Manual")[2], re.M)
    assert [(title, re.findall(r"\(docs/(.+?)\)", links)) for title, links in rows] == nav


def test_links_lead_somewhere_and_nothing_is_loaded_from_another_origin(site, pages):
    addresses = {
        name + address if address.startswith("#") else address
        for name, text in pages.items()
        for address in re.findall(
            r'<(?:a [^>]*href="(?!https?:)|\w+ [^>]* ?(?<!-)src="|link [^>]*href="(?!data:))(.*?)"', text
        )
    }
    assert {"manual.css", "pictures/editor.png", "editor.html#timeline"} <= addresses
    assert [address for address in addresses if not leads_somewhere(site, pages, address)] == []


def test_no_markdown_is_left_unread(pages):
    """MkDocs is stricter than a git host about blank lines, and about indenting within a list."""
    unread = re.compile(r"\|---|```|\]\(|\*\*|\n *(?:-|1\.) ")
    outside_code = {name: re.sub(r"<(pre|code|style)\b.*?</\1>", "", text, flags=re.S) for name, text in pages.items()}
    assert {name: found for name, text in outside_code.items() if (found := unread.findall(text))} == {}


def test_every_field_has_a_place_in_the_manual(site, pages):
    declared = {in_manual(owner, name) for owner in classes_in(Project) for name in fields(owner)}
    sources = "".join(map(read, (ROOT / "app/hangtime/editor").rglob("*.py")))
    others = set(re.findall(r'(?:"manual": |(?:row_of|_ticks)\(.*, )"([a-z#-]+)"(?:\)|,$)', sources, re.M))
    assert ("parameters#character-gravity" in declared, "intent#pace" in others) == (True, True)
    addresses = [re.sub(r"(?=#)|$", ".html", place, count=1) for place in declared | others]
    assert [address for address in addresses if not leads_somewhere(site, pages, address)] == []


def test_the_pictures_are_exactly_those_that_the_script_takes():
    texts = "".join(map(read, [ROOT / "README.md", *DOCS.glob("*.md")]))
    shown = {address.removeprefix("docs/") for address in re.findall(r"!\[[^\]]*\]\((.*?)\)", texts)}
    taken = {f"pictures/{name}" for _, names in SCENES.values() for name in names}
    assert shown == taken == {f"pictures/{path.name}" for path in (DOCS / "pictures").iterdir()}
    assert sum((DOCS / name).stat().st_size for name in taken) < 2e6


def test_a_picture_of_an_embed_becomes_the_embed(pages):
    (address,) = re.findall(r'<iframe data-src="\.\./embed\.html#(.*?)"', pages["less-floaty.html"])
    project, _ = read_link("#" + html.unescape(address))
    assert simulate(project).apex_height == pytest.approx(423.927**2 / (2 * 0.6 * 980))
    assert [name for name in EMBEDS if f"{name}.png" in "".join(pages.values())] == []
