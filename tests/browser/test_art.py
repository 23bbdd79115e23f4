import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import COMMON_TAB
from tests.maps.making import layer, tmx

pytestmark = COMMON_TAB
TILES = '<image source="tiles.png" width="16" trans="ff00ff"/><tile id="1"><image source="lost.png"/></tile>'
CAVE = tmx(layer("Walls", [[0, 0, 0, 2], [0] * 4, [1, 1 | 1 << 31, 1, 1]]), tiles=TILES).encode()


def bring(tab, files):
    with tab.page.expect_file_chooser() as chooser:
        tab.page.keyboard.press("Control+i")
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    tab.type("import.tile", "160").click("Import")
    expect(tab.page.get_by_role("button", name="Art", exact=True)).to_be_visible()


def hue(pixel):
    return next((name for name, value in zip("rgb", pixel, strict=True) if 2 * value > sum(pixel) + 20), "-")


def hues(tab, *places):
    """The channel that stands out at each place, given in the map's pixels from its bottom left corner."""
    pixels = [tuple(tab.pixel(10 * x, 10 * y)) for x, y in places]
    shot = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    return "".join(hue(shot.getpixel(pixel)) for pixel in pixels)


def test_art_lines_up_with_the_collision_and_outlasts_an_import_without_its_images(tab):
    image = Image.new("RGB", (16, 16), "red")
    image.paste("lime", (0, 0, 4, 16))
    image.paste("magenta", (0, 8, 16, 12))
    image.save(picture := io.BytesIO(), "PNG")
    bring(tab, {"cave.tmx": CAVE, "tiles.png": picture.getvalue()})
    # Each side of an edge within a tile, of the same in a flipped tile, and of the floor's top; and a clear stripe.
    places = (3.5, 13), (4.5, 13), (27.5, 13), (28.5, 13), (58, 15.5), (58, 16.5), (10, 6)
    assert hues(tab, *places) == "grrgr--"
    tab.page.get_by_text("Art that is not drawn").click()
    expect(tab.page.get_by_text("Missing: lost.png")).to_be_visible()
    assert hues(tab.click("Art"), *places) == "-------"

    bring(tab.click("Art"), {"cave.tmx": CAVE.replace(b"1,2147483649", b"1,1")})
    assert hues(tab.click("Dismiss"), (19.5, 13), (20.5, 13)) == "gr"
    tab.click("Play")
    colours = Image.open(io.BytesIO(tab.page.locator("#play").screenshot())).convert("RGB").getcolors(1 << 20)
    red, green = (sum(count for count, pixel in colours if hue(pixel) == name) for name in "rg")
    assert 2.5 * green < red < 3.5 * green
    tab.press("Escape")
