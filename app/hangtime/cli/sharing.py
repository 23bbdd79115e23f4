"""`hangtime link` and `hangtime sheet`."""

import json
from argparse import Namespace
from pathlib import Path

from attrs import evolve

from hangtime.cli.files import load, names_a_file
from hangtime.cli.output import put_all, warn
from hangtime.cli.values import SHEET_FORMATS
from jumpcore import InputError, metrics_sheet
from jumpcore.formats.project_file import file_stem
from jumpcore.formats.review.report import review_view
from jumpcore.formats.sharing import urls
from jumpcore.formats.sharing.link import make_payload
from jumpcore.formats.sheet import PNG_SCALE, WRITERS


def print_link(options: Namespace) -> None:
    project, view = load(options.file)
    if options.review is not None:
        if options.jump or options.hosted or options.embed:
            raise InputError("a review link holds the whole project, so it takes no --jump, --hosted or --embed")
        old = load(options.review)[0]
        if old.units != project.units:
            raise InputError(f"one project is in {old.units} and the other in {project.units}")
        view = review_view(old)
    if options.jump is not None:
        view = evolve(view, jump=project.jump(options.jump).name)
    if (options.slider or options.theme) and not options.embed:
        raise InputError("--slider and --theme need --embed")
    urls.check_sliders(project, view.jump, options.slider)
    if options.hosted is not None:
        opened_as = urls.fingerprint(Path(options.file).read_bytes()) if names_a_file(options.file) else None
        state = urls.hosted_state(options.hosted, project, view.jump, opened_as)
    else:
        state = make_payload(*(urls.one_jump(project, view) if options.jump else (project, view)))
    if options.embed:
        link = urls.embed_url(options.base, state, options.theme or "auto", options.slider, options.query)
    else:
        link = urls.editor_url(options.base, state, options.query)
    if "://" not in options.base:
        warn("--base has no https:// in front, so this link is a relative one")
    if warning := urls.length_warning(link):
        warn(warning)
    print(json.dumps({"link": link}) if options.json else link)


def write_sheet(options: Namespace) -> None:
    project, _ = load(options.file)
    sheet = metrics_sheet(project, options.window, options.rises)
    files: dict[str, str | bytes] = {}
    for kind in options.format or SHEET_FORMATS:
        text = WRITERS["svg" if kind == "png" else kind](sheet)
        files[f"{file_stem(project)}-sheet.{kind}"] = _png(text) if kind == "png" else text
    paths = put_all(options.out, files)
    print(json.dumps({"files": paths}) if options.json else "\n".join(paths))


def _png(svg: str) -> bytes:
    from resvg_py import svg_to_bytes  # The browser does not have it, and draws the SVG itself.

    return bytes(svg_to_bytes(svg_string=svg, zoom=PNG_SCALE))
