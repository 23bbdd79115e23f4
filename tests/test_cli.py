import json
import subprocess
import sys
import tomllib
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from hangtime.cli import main
from tests.samples import FOUR_PHASE_FILE, plain

FILE = str(FOUR_PHASE_FILE)


@pytest.fixture
def run(capsys):
    def call(*arguments):
        return (main([str(argument) for argument in arguments]), *capsys.readouterr())

    return call


def test_a_newcomers_slips_are_answered_with_what_to_do(run):
    cave = Path(__file__).parent.parent / "docs/cave.txt"
    for arguments, advice in (
        (["simulte", FILE], "did you mean 'simulate'?"),
        ([FILE], "drop it on the page"),
        (["check", cave], "use hangtime import"),
    ):
        code, out, err = run(*arguments)
        assert (code, out, advice in err) == (2, "", True), err


def test_the_version_is_the_packages(run):
    declared = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))
    assert run("--version") == (0, f"hangtime {declared['project']['version']}\n", "")


def test_a_link_goes_to_the_local_editor_unless_told_otherwise(run):
    assert run("link", FILE)[1].startswith("http://127.0.0.1:8750/#ht1.")


def test_simulate(run):
    code, out, err = run("simulate", FILE, "--json")
    result = json.loads(out)
    assert (code, err) == (0, "")
    found = [result[name] for name in ("apex_height", "apex_time", "air_time", "distance")]
    assert found == pytest.approx([152.8, 0.432, 0.901, 541], rel=2e-3)
    assert (result["heights"][0], result["heights"][-1], len(result["heights"])) == (0, 0, 56)
    assert "91.3 cm" in run("simulate", FILE, "--hold", 0, "--jump", "ground")[1]
    assert len(json.loads(run("simulate", FILE, "--hz", 10, "--json")[1])["heights"]) == 11


def test_a_link_stands_for_a_file(run, tmp_path):
    code, link, err = run("link", FILE, "--base", "https://example.org/h/")
    assert (code, err, link.count("\n")) == (0, "", 1)
    assert link.startswith("https://example.org/h/#")
    (tmp_path / "lien é.TXT").write_text(link)
    for form in (link, link.replace("#", "?"), tmp_path / "lien é.TXT"):
        assert run("simulate", form, "--json") == run("simulate", FILE, "--json")


def test_aim(run):
    result = json.loads(run("aim", FILE, "--to", "-500,0", "--angle", 45, "--json")[1])
    assert [*result["velocity"], result["speed"]] == pytest.approx([-494.9747, 494.9747, 700])
    assert json.loads(run("aim", FILE, "--to", "500,0", "--time", 2, "--json")[1])["velocity"] == [250, 980]
    assert "1.000 s" in run("aim", FILE, "--to", "500,0", "--apex", 122.5)[1]
    code, out, err = run("aim", FILE, "--to", "500,0", "--max-speed", 600)
    assert (code, out) == (1, "")
    assert "700.0" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "missing.json"], "missing.json: No such file"),
        (["simulate", "."], ". is a folder"),
        (["simulate", FILE, "--jump", "grond"], "did you mean 'ground'"),
        (["simulate", FILE, "--hz", "0"], "--hz"),
        (["simulate", FILE, "--hold", "-1"], "--hold"),
        (["simulate", FILE, "--hold", "nan"], "--hold"),
        (["simulate", "https://example.org/#ht1.400.00000000.abc"], "cut short"),
        (["aim", FILE, "--to", "5"], "must be X,Y"),
        (["aim", FILE, "--to", "5,5", "--angle", "45", "--time", "1"], "not allowed"),
        (["build", FILE], "not a folder"),
        (["--port", "70000"], "--port"),
        (["dance"], "is not a command"),
    ],
)
def test_bad_input_is_one_message_and_exit_2(run, arguments, cause):
    code, out, err = run(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_traps_go_to_stderr(run, tmp_path):
    data, file = plain(), tmp_path / "trap.json"
    del data["jumps"][0]["phases"][1]["launch_speed"]
    file.write_text(json.dumps(data))
    code, out, err = run("simulate", file, "--json")
    assert (code, "apex_height" in json.loads(out), "A tap jumps higher" in err) == (0, True, True)
    data["jumps"][0]["phases"][1] = {"gravity_scale": 0}
    file.write_text(json.dumps(data))
    code, out, err = run("simulate", file)
    assert (code, out, "never lands" in err) == (2, "", True)


def test_the_bare_command_serves_the_site_and_nothing_else(site):
    command = [sys.executable, "-m", "hangtime", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert urllib.request.urlopen(url).read() == (site / "index.html").read_bytes()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(url + "vendor/")
        finally:
            server.terminate()


def test_sheet_writes_every_format_and_its_svg_stands_for_the_project(run, tmp_path):
    code, out, _ = run("sheet", FILE, "--out", tmp_path / "wiki", "--rises", "-50,0", "--window", 0.2, "--json")
    files = {Path(name).suffix: Path(name) for name in json.loads(out)["files"]}
    assert (code, set(files)) == (0, {".svg", ".png", ".md", ".csv", ".html"})
    assert set((tmp_path / "wiki").iterdir()) == set(files.values())
    assert files[".png"].read_bytes().startswith(b"\x89PNG")
    assert "| 600.9 / 480.9 |" in files[".md"].read_text(encoding="utf-8")
    assert run("simulate", files[".svg"]) == run("simulate", FILE)


def test_an_embed_link(run):
    arguments = ["link", FILE, "--base", "https://example.org/h", "--embed", "--jump", "ground", "--slider"]
    link = run(*arguments, "character.gravity")[1]
    assert link.startswith("https://example.org/h/embed.html#slider=character.gravity&ht1.")
    assert run("simulate", link) == run("simulate", FILE)
    assert "did you mean 'character.gravity'" in run(*arguments, "character.gravty")[2]


def test_new_prints_a_project_that_simulate_confirms(run, tmp_path):
    numbers = ["--height", 4, "--time-to-apex", 0.44, "--min-height", 1, "--hz", 50, "--integrator", "semi_implicit"]
    (tmp_path / "new.json").write_text(run("new", *numbers)[1])
    result = json.loads(run("simulate", tmp_path / "new.json", "--json")[1])
    assert [result[name] for name in ("apex_height", "apex_time", "tapped_height")] == pytest.approx([4, 0.44, 1])
