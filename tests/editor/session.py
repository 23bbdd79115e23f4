"""The editor without a browser: commands in, descriptions and sketches out."""

import base64

from hangtime.editor.app import make_editor
from hangtime.editor.features.timeline.layout import lay_out
from hangtime.editor.shell.commands import command_table
from hangtime.editor.shell.hooks import DIALOGS
from hangtime.editor.shell.projects import view_of
from jumpcore import write_project

_STORE = make_editor().store
COMMANDS = command_table(_STORE)
DIALOG_NAMES = {dialog.name for dialog in _STORE.contributions(DIALOGS)}


class Session:
    def __init__(self, opening=()):
        self.editor = make_editor("http://localhost/", opening)
        self.store = self.editor.store

    def do(self, command, /, **arguments):
        self.editor.handle([(command, arguments)])
        assert "fault" not in self.notice
        return self

    def finish_work(self):
        while self.store.background.busy:
            self.editor.work()
        return self

    def open(self, project):
        return self.open_bytes(write_project(project).encode())

    def open_bytes(self, data):
        return self.do("file.open", name="mine.json", data=base64.b64encode(data).decode())

    def set(self, path, value):
        return self.do("field.set", path=[int(p) if p.isdigit() else p for p in path.split(".")], value=value)

    def drag(self, stage, start, end, release=True, **keys):
        self.do(f"{stage}.press", x=start[0], y=start[1], **keys).do("pointer.move", x=end[0], y=end[1], **keys)
        return self.do("gesture.end") if release else self

    def drag_in_level(self, start, end, **keys):
        return self.drag("canvas", self.store.camera.to_pixel(start), self.store.camera.to_pixel(end), **keys)

    def drag_in_time(self, lane, start, end):
        layout = lay_out(self.store)
        y = {"ruler": 10, "clips": sum(layout.clip_lane) / 2, "button": layout.button_y}[lane]
        return self.drag("timeline", (layout.x(start), y), (layout.x(end), y))

    @property
    def notice(self):
        return self.store.notice.text if self.store.notice else ""

    def view(self, slot):
        return next(view for view in self.editor.views if view.slot == slot)

    def pane(self, slot):
        """Its description, with what other features add to it."""
        return self.view(slot).describe() | self.view(slot).parts()

    @property
    def recording(self):
        return view_of(self.store).replay

    def labels(self, sheet="canvas"):
        return list(self.view(sheet.split()[0]).plot.select_one({"name": f"{sheet} labels"}).data["text"])

    def effects(self, kind):
        return [effect for effect in self.finish_work().store.effects if effect["effect"] == kind]
