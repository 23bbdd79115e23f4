"""The share dialog: a link, an embed, or a sheet."""

from attrs import evolve

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.common.wording import sentence
from hangtime.editor.features.share.description import ShareData
from hangtime.editor.features.share.state import ShareChoices
from hangtime.editor.shell import Store, view_of
from hangtime.editor.shell.background import SHEET, Job
from hangtime.editor.shell.projects import review_of, tuning_before
from jumpcore import InputError
from jumpcore.design.measure.gaps import Sheet, sheet_in_steps
from jumpcore.formats.project_file import file_stem
from jumpcore.formats.sharing import urls
from jumpcore.formats.sharing.link import MAX_ADDRESS, make_payload
from jumpcore.formats.sheet import WRITERS


def describe_share(store: Store) -> ShareData:
    chosen = store.state(ShareChoices)
    choices: ShareData = {
        "tab": chosen.tab,
        "what": chosen.what,
        "file": _hosted_path(store),
        "in_query": chosen.in_query,
        "theme": chosen.theme,
        "window": show(chosen.window),
        "rises": " ".join(map(show, chosen.rises or ())),
        "jump": store.jump.name,
        "canReview": chosen.tab == "link" and tuning_before(store) is not None,
    }
    if chosen.what == "review" and not choices["canReview"]:
        choices["what"] = "project"
    if chosen.tab == "sheet":
        sheet = finished_sheet(store)
        return choices | {"sheet": {kind: WRITERS[kind](sheet) for kind in WRITERS} if sheet else None}
    try:
        return _with_links(store, choices)
    except InputError as error:
        return choices | {"cautions": [sentence(str(error))]}


def _hosted_path(store: Store) -> str:
    if (typed := store.state(ShareChoices).file) is not None:
        return typed
    return store.now.origin.file or f"{file_stem(store.project)}-sheet.svg"


def _with_links(store: Store, found: ShareData) -> ShareData:
    choices = store.state(ShareChoices)
    project, name = store.project, store.jump.name
    view = review_of(store) if found["what"] == "review" else view_of(store)
    whole, left_out = found["what"] in ("project", "review"), None
    if choices.tab != "link":  # An embed does not play.
        view = evolve(view, replay=None)
    elif whole and view.replay and len(store.base_url + make_payload(project, view)) >= MAX_ADDRESS:
        view, left_out = evolve(view, replay=None), "The recording is left out: with it, the link would be too long."
    if choices.what == "hosted":
        origin = store.now.origin
        opened_as = origin.fingerprint if project == origin.project else None
        state = urls.hosted_state(_hosted_path(store), project, name, opened_as, view)
    else:
        state = make_payload(*(urls.one_jump(project, view) if choices.what == "jump" else (project, view)))

    if choices.tab == "link":
        url = urls.editor_url(store.base_url, state, choices.in_query)
        found |= {"link": url, "markdown": urls.markdown_link(url, name)}
    else:
        paths = urls.slider_paths(project, store.focus.jump)
        chosen = list(paths)[:2] if choices.sliders is None else [key for key in paths if key in choices.sliders]
        url = urls.embed_url(store.base_url, state, choices.theme, chosen, choices.in_query)
        found |= {
            "link": url,
            "iframe": urls.iframe_snippet(url, name, len(chosen)),
            "sliders": chosen,
            "mostSliders": urls.MAX_SLIDERS,
            "numbers": [(key, urls.slider_label(project, path)) for key, path in paths.items()],
        }
    cautions = [left_out, urls.length_warning(url), urls.local_warning(url)]
    return found | {"cautions": list(filter(None, cautions))}


def finished_sheet(store: Store) -> Sheet | None:
    """The sheet for the present choices. None until it is worked out, and if it is refused."""
    chosen = store.state(ShareChoices)
    inputs = store.project, chosen.window, chosen.rises

    def job() -> Job[Sheet | None]:
        try:
            return (yield from sheet_in_steps(*inputs))
        except InputError as error:
            store.notify(f"There is no sheet: {error}.", error=True)
            return None

    sheet, fresh = store.background.ask("sheet", inputs, job, SHEET)
    return sheet if fresh else None
