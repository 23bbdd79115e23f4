"""Embeds in a wiki on another origin, hosted files, and the share dialog."""

import gzip
import html
import io
import json
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from hangtime.cli import main
from jumpcore import make_link, metrics_sheet, read_link, write_project
from jumpcore.formats.sharing.link import make_payload
from jumpcore.formats.sharing.urls import editor_url, embed_url, hosted_state, iframe_snippet
from jumpcore.formats.sheet import sheet_markdown, sheet_svg
from jumpcore.model.edits import set_value
from tests.browser.driver import BOOT
from tests.samples import FOUR_PHASE, plain

SLIDERS = ["phase.launch.launch_speed", "character.gravity"]
MARKUP = "<img src=x onerror=alert(1)> | *b*"
APEX = "[data-metric=apex_height]"
HALF_GRAVITY = set_value(FOUR_PHASE, ("character", "gravity"), 490)


def iframe(url, attributes=""):
    return f'<iframe src="{html.escape(url)}" width="320" height="380" {attributes}></iframe>'


def slide(page, frame):
    """Wake the embed, and drag its first slider from 1000 to the end of its range."""
    expect(frame.locator(APEX)).to_have_text("152.8")
    arc = frame.locator("svg").inner_html()
    frame.locator("svg").click()
    slider = frame.get_by_role("slider", name="Launch speed · launch")
    expect(slider).to_be_visible(timeout=BOOT)
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] / 2, steps=4)
    expect(frame.locator(APEX)).to_have_text(f"{(2000**2 - 100**2) / 6860 + 100**2 / 1176:.1f}")
    page.mouse.up()
    assert frame.locator("svg").inner_html() != arc


def test_ten_embeds_are_light_leave_the_page_alone_and_one_wakes(new_tab, url, wiki, host):
    tab = new_tab()
    page, requests = tab.page, []
    page.on("request", lambda request: requests.append(urlsplit(request.url).path))
    embed = iframe(embed_url(url, make_payload(FOUR_PHASE), "light", SLIDERS))
    page.goto(wiki.page(f"<input autofocus>{embed * 10}<div style='height:3000px'></div>"))
    for index in range(10):
        expect(page.frame_locator("iframe").nth(index).locator(APEX)).to_have_text("152.8")
    files = {host.root / path[1:] for path in requests if path.startswith("/team/")}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 50_000
    expect(page.locator("input")).to_be_focused()

    frame = page.frame_locator("iframe").first
    slide(page, frame)
    assert not any("editor.zst" in path or "bokeh" in path for path in requests)
    tuned = read_link(frame.get_by_role("link", name="Open in editor").get_attribute("href"))[0]
    assert tuned.jumps[0].phases[0].launch_speed == 2000
    frame.locator("svg").hover()
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 100")


def test_an_embed_works_in_a_sandbox_where_storage_throws(new_tab, wiki, open_host):
    tab = new_tab()
    address = embed_url(open_host.url, make_payload(FOUR_PHASE), sliders=SLIDERS, in_query=True)
    tab.page.goto(wiki.page(iframe(address, 'sandbox="allow-scripts"')))
    assert tab.page.frames[1].evaluate("() => { try { localStorage } catch (error) { return error.name } }")
    slide(tab.page, tab.page.frame_locator("iframe"))


@pytest.mark.parametrize("name", ["hero.svg", "hero jumps.hangtime.json"])
def test_replacing_a_hosted_file_updates_the_embed(new_tab, url, wiki, host, name):
    def publish(project):
        text = sheet_svg(metrics_sheet(project)) if name.endswith("svg") else write_project(project)
        (host.root / "team" / name).write_text(text, encoding="utf-8", newline="\r\n")

    tab, python = new_tab(), []
    tab.page.on("worker", python.append)
    publish(FOUR_PHASE)
    tab.page.goto(wiki.page(iframe(embed_url(url, hosted_state(f"../{name}", FOUR_PHASE, "ground")))))
    apex = tab.page.frame_locator("iframe").locator(APEX)
    expect(apex).to_have_text("152.8")
    assert python == []
    publish(HALF_GRAVITY)
    tab.page.reload()
    expect(apex).to_have_text(
        f"{(1000**2 - 100**2) / 3430 + 100 * 0.3 - 147 * 0.09 + 11.8**2 / 2940:.1f}", timeout=BOOT
    )
    assert bool(python) == name.endswith("json")


def test_a_hosted_file_in_anyones_layout_keeps_its_poster(new_tab, url, wiki, host, capsys):
    file = host.root / "team" / "jumps" / "by hand.json"
    file.write_text(json.dumps(plain(), sort_keys=True), encoding="utf-8-sig")
    main(["link", str(file), "--base", url, "--embed", "--hosted", file.name])
    tab, python = new_tab(), []
    tab.page.on("worker", python.append)
    tab.page.goto(wiki.page(iframe(capsys.readouterr().out.strip())))
    expect(tab.page.frame_locator("iframe").locator(APEX)).to_have_text("152.8")
    assert python == []


def test_a_hosted_file_opens_in_the_editor_but_not_from_another_origin(tab, url, host, wiki):
    (host.root / "team" / "half.json").write_text(write_project(HALF_GRAVITY))
    link = editor_url(url, hosted_state("/team/half.json", HALF_GRAVITY, "ground"))
    tab.page.goto(link + ").")
    expect(tab.field("character.gravity")).to_have_value("490")
    tab.page.wait_for_function("location.hash.startsWith('#file=') && location.hash.endsWith('v=1')")
    tab.page.goto(f"{url}#file={wiki.url}half.json")
    expect(tab.page.get_by_role("alert")).to_contain_text("only name a file on this site's own server")
    assert not any("half.json" in path for path in wiki.requests)


def test_the_dialog_copies_or_falls_back_to_selecting(tab, url):
    page = tab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.click("Share").click("Link").click("Only “ground”", "radio").click("Copy link")
    expect(page.get_by_text("Copied.")).to_be_visible()
    shared = read_link(page.evaluate("navigator.clipboard.readText()"))[0]
    assert ([jump.name for jump in shared.jumps], shared.levels) == (["ground"], ())

    tab.click("Embed").click("Run speed", "checkbox").click("Dark", "radio")
    expect(page.frame_locator("dialog iframe").locator(APEX)).to_have_text("152.8")
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError')), 0")
    expect(tab.click("Copy iframe").page.get_by_text("denied the clipboard")).to_be_visible()
    selected = page.evaluate("(box => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)")
    assert selected.startswith(f'<iframe src="{url}embed.html#theme=dark&amp;')
    assert "slider=character.run_speed" in selected


def test_the_sheet_is_saved_pasted_and_reopened(tab, url):
    page, named = tab.page, set_value(FOUR_PHASE, ("jumps", 0, "name"), MARKUP)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(make_link(named, url))
    expect(tab.field("jumps.0.name")).to_have_value(MARKUP)
    expect(tab.click("Share").click("Metrics sheet").page.get_by_alt_text("The metrics sheet")).to_be_visible()
    page.get_by_role("textbox", name="Take-off window").fill("soon")
    expect(tab.press("Enter").page.get_by_role("alert")).to_be_in_viewport()
    page.get_by_role("textbox", name="Rises").fill("0 1,25m")
    expect(tab.press("Enter").page.get_by_role("textbox", name="Markdown table")).to_have_value(re.compile(r"\+125 cm"))
    files = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            tab.click(f"Save {kind}")
        files[kind] = download.value.path().read_bytes()
    assert len(Image.open(io.BytesIO(files["PNG"])).getcolors(100_000)) > 100
    expect(tab.click("Copy rich text").page.get_by_text("Copied.")).to_be_visible()
    first_cell = """async () => {
      const text = await (await (await navigator.clipboard.read())[0].getType("text/html")).text();
      return new DOMParser().parseFromString(text, "text/html").querySelector("td").textContent;
    }"""
    assert page.evaluate(first_cell) == MARKUP

    tab.press("Escape").type("character.gravity", "1")
    tab.choose("SHEET.SVG", files["SVG"])
    expect(tab.field("character.gravity")).to_have_value("980")


def test_a_page_built_by_mkdocs_shows_the_embed_the_sheet_and_the_table(new_tab, url, wiki, tmp_path):
    named = set_value(FOUR_PHASE, ("jumps", 0, "name"), MARKUP)
    sheet, docs = metrics_sheet(named), tmp_path / "docs"
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme" / "main.html").write_text(wiki.HEAD + "{{ page.content }}")  # The stock ones use a CDN.
    (tmp_path / "mkdocs.yml").write_text("site_name: Wiki\ntheme: {name: null, custom_dir: theme}\n")
    docs.mkdir()
    (docs / "sheet.svg").write_text(sheet_svg(sheet), encoding="utf-8")
    snippet = iframe_snippet(embed_url(url, make_payload(named), sliders=SLIDERS), MARKUP, 2)
    (docs / "index.md").write_text(f"{snippet}\n\n![Sheet](sheet.svg)\n\n{sheet_markdown(sheet)}", encoding="utf-8")
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q", "-d", wiki.root / "mkdocs"], cwd=tmp_path, check=True
    )

    page = new_tab().page
    page.goto(wiki.url + "mkdocs/")
    expect(page.frame_locator("iframe").get_by_role("heading")).to_have_text(MARKUP)
    expect(page.get_by_role("cell").first).to_have_text(MARKUP)
    assert page.locator("img").evaluate_all("all => all.map(image => image.naturalWidth > 0)") == [True]
