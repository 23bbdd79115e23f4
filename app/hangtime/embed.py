"""The Python behind an embed: one jump and a few sliders. It needs neither Panel nor Bokeh, so it starts quickly."""

import base64
import json

from attrs import evolve

from hangtime.description import EmbedData, EmbedErrorData, SliderData
from hangtime.editor.common.scales import body_size, settle, span_of, step_of
from hangtime.editor.common.typed_numbers import show
from jumpcore import InputError, read_link, simulate
from jumpcore.design.measure.traps import find_traps
from jumpcore.design.solve.locks import hold_locks
from jumpcore.errors import Path
from jumpcore.formats.sharing.link import make_payload
from jumpcore.formats.sharing.poster import poster
from jumpcore.formats.sharing.urls import MAX_SLIDERS, slider_label, slider_paths
from jumpcore.formats.sources import read_source
from jumpcore.model.paths import field_at, get, number_at, put


class Embed:
    """The worker talks to this as it does to the editor's bridge."""

    busy = False

    def __init__(self, options: str) -> None:
        """`options` is JSON: a `link`, or a file's Base64 `data` and a `jump` in it; and the `sliders`."""
        self._given = json.loads(options)

    def start(self) -> str:
        given = self._given
        try:
            project, view = (
                read_source(base64.b64decode(given["data"])) if "data" in given else read_link(given["link"])
            )
        except InputError as error:
            refusal: EmbedErrorData = {"error": str(error)}
            return json.dumps(refusal)
        wanted = given.get("jump") or view.jump
        self._missing = None if wanted is None or any(jump.name == wanted for jump in project.jumps) else wanted
        jump = project.jump(None if self._missing else wanted).name
        self._view, self._index = evolve(view, jump=jump), project.jump_index(jump)
        self._original = self._project = project
        self._original_poster = poster(project, jump, view.hold, fine=True)
        # A hosted file may have lost a number since the embed was made; its other sliders still work.
        known = slider_paths(project, self._index)
        self._names = [name for name in given["sliders"] if name in known][:MAX_SLIDERS]
        self._lost = sum(name not in known for name in given["sliders"])
        return self.handle("[]")

    def handle(self, messages: str, _send_ahead: object = None) -> str:
        for name, arguments in json.loads(messages):
            if name == "reset":
                self._project = self._original
            else:
                self._slide(self._names[arguments["index"]], arguments["value"])
        project, view, changed = self._project, self._view, self._project != self._original
        flight = simulate(project, view.jump, view.hold).flight
        traps = find_traps(project.jump(view.jump), [(view.hold, flight)], project.units)
        reply: EmbedData = {
            "warning": next((trap.message for trap in traps if trap.kind in ("never_lands", "never_rises")), ""),
            "poster": poster(project, view.jump, view.hold, fine=True),
            "missingJump": self._missing,
            "missingSliders": self._lost,
            "original": self._original_poster if changed else None,
            "sliders": [self._slider(name) for name in self._names],
            "payload": make_payload(project, view) if changed else None,
        }
        return json.dumps(reply)

    def _slide(self, name: str, value: float) -> None:
        step, path = self._slider(name)["step"], self._path(name)
        try:
            edited = put(self._project, path, settle(field_at(self._project, path), value, step))
            if edited.bindings:
                from jumpcore.game.turning import expressed

                self._project = expressed(self._project, edited)
            else:
                self._project = put(edited, ("jumps", self._index), hold_locks(self._project, edited, self._index))
        except InputError:
            return  # The slider goes back to the last value that worked.

    def _path(self, name: str) -> Path:
        """Holding a lock may add a phase, and move the later ones along."""
        return slider_paths(self._project, self._index).get(name) or slider_paths(self._original, self._index)[name]

    def _slider(self, name: str) -> SliderData:
        path = slider_paths(self._original, self._index)[name]
        project, param, size = self._original, number_at(self._original, path), body_size(self._original)
        low, high = span_of(param, size, get(project, path)) or (param.low, param.high)
        value = get(self._project, self._path(name))
        text = f"{show(value)} {param.unit.format(project.units)}"
        label = slider_label(project, path)
        return {"label": label, "min": low, "max": high, "step": step_of(param, size), "value": value, "text": text}


def connect(options: str) -> Embed:
    """The worker starts here."""
    return Embed(options)
