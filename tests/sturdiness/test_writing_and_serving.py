"""The command line harms no file, and its server gives out nothing but the site."""

import errno
import http.client
import os
import threading
from pathlib import Path

import pytest

from hangtime.cli import main
from hangtime.site.serve import make_server
from jumpcore.formats.writing import write_whole
from tests.samples import FOUR_PHASE_FILE


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    ["import a.txt --out out/a.json", "sheet a.json --format md --out out", "export a.json --to json --out out"],
)
def test_a_full_disk_leaves_the_old_files_whole_and_is_named(command, tmp_path, monkeypatch, capsys):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()
    Path("a.txt").write_text("P.\n##\n")
    Path("a.json").write_bytes(FOUR_PHASE_FILE.read_bytes())
    assert main(command.split()) == 0
    for path in (Path("out/mine.txt"), *Path("out").iterdir()):
        path.write_text("as it was")
    before, _ = contents(tmp_path), capsys.readouterr()
    monkeypatch.setattr(os, "fsync", full)
    assert main(command.split()) == 2
    assert contents(tmp_path) == before
    name, cause = capsys.readouterr().err.splitlines()[-1].split(": ")[1:]
    assert (Path(name) in before, cause) == (True, "No space left on device")


def test_a_file_keeps_its_permissions_and_a_link_to_it_stays_a_link(tmp_path):
    (real := tmp_path / "real.json").touch(0o600)
    (link := tmp_path / "link.json").symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, b"through")
    assert (os.read(reader, 99), pipe.is_fifo()) == (b"through", True)
    os.close(reader)


def test_the_server_is_on_loopback_and_serves_nothing_outside_its_folder(tmp_path):
    (tmp_path / "site" / "js").mkdir(parents=True)
    (tmp_path / "site" / "index.html").write_text("the page")
    (tmp_path / "beside.txt").write_text("not the site's")

    def ask(path, method="GET"):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request(method, path)
        with connection.getresponse() as response:
            return response.status

    with make_server(tmp_path / "site", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        assert (server.server_address[0], ask("/"), ask("/index.html", "PUT")) == ("127.0.0.1", 200, 501)
        outside = ["/../beside.txt", "/js/%2e%2e/%2e%2e/beside.txt", "/..%5cbeside.txt", f"/{tmp_path}/beside.txt"]
        assert [ask(path) for path in ("/js/", *outside)] == [404] * 5
        server.shutdown()
