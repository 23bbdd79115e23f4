"""The inspector's groups for the selected jump."""

from hangtime.editor.canvas.items.detector import summary
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import removable, section, spare_row
from hangtime.editor.shell import Store
from jumpcore.design.numbers import length_text
from jumpcore.model.jumps.curve import Key, tangents
from jumpcore.model.params import fields
from jumpcore.motion.state import ON_CURVE


def jump_sections(store: Store) -> list[Section]:
    part = _key(store) if store.jump.curve else _phase(store)
    path = "jumps", store.focus.jump
    own = section(store, "jump", f"Jump: {store.jump.name}", path)
    if store.jump.detector is None:
        own["spare"].append(spare_row((*path, "detector"), "Detector", "Look for a pole or a ledge, and jump to it."))
    own["spare"].append(spare_row((*path, "events"), "Event", "A cue for a sound or an effect, on the timeline."))
    return [part, own]


def detector_sections(store: Store) -> list[Section]:
    path = ("jumps", store.focus.jump, "detector")
    if store.jump.detector is None:
        return []
    return [removable(section(store, "detector", "Detector", path), path) | {"note": summary(store)}]


def _phase(store: Store) -> Section:
    index = store.focus.phase
    path = "jumps", store.focus.jump, "phases", index
    colour = store.theme.phase(index, len(store.jump.phases))
    return section(store, "phase", f"Phase: {store.jump.phase_name(index)}", path) | {"colour": colour}


def _key(store: Store) -> Section:
    keys, index = store.jump.curve, store.focus.phase
    names = [name for name in fields(Key) if name == "tangent" or name in store.jump.key_numbers(index)]
    group = section(store, "key", f"Key {index + 1} of {len(keys)}", ("jumps", store.focus.jump, "curve", index), names)
    notes = ["The take-off, at time 0 and height 0."] if index == 0 else []
    if keys[index].speed is None:
        arriving, leaving = (length_text(speed, f"{store.project.units}/s") for speed in tangents(keys, index))
        notes.append(f"Speed {arriving}." if arriving == leaving else f"Arrives at {arriving}, leaves at {leaving}.")
    if index == len(keys) - 1:
        notes.append("After this key the character falls under its own gravity.")
    return group | {"colour": store.theme.phase(ON_CURVE, 0), "note": " ".join(notes)}
