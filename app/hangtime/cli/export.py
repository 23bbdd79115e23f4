"""`hangtime export` and `fields`."""

import json
from argparse import Namespace

from attrs import asdict

from hangtime.cli.files import load
from hangtime.cli.output import put_all, say, warn
from jumpcore.export import code_faults, export
from jumpcore.export.own_controller import engine_for, field_text, own_controller
from jumpcore.formats.escaping import one_line
from jumpcore.formats.sharing.link import link_for_code


def write_code(options: Namespace) -> None:
    project, _ = load(options.file)
    made = export(project, options.to, link_for_code(project, options.base), complete=options.complete)
    names = list(made.files)[: 1 if options.data_only else None]
    paths = put_all(options.out, {name: made.files[name] for name in names})
    faults = code_faults(project, options.to, options.out) if options.data_only else ()
    for fault in faults:
        warn(fault)
    if options.json:
        print(json.dumps({"files": paths, "left_out": made.left_out, **({"code_faults": faults} if faults else {})}))
    else:
        print(*paths, sep="\n")
        for sentence in made.left_out:
            warn(sentence)


def own_fields(options: Namespace) -> None:
    project, _ = load(options.file)
    own = own_controller(project, options.engine or engine_for(project), options.jump, options.hz)
    if options.json:
        print(json.dumps(asdict(own)))
        return
    print(f"{own.engine}. {one_line(own.verdict)}\n")
    print(*(f"{name:<36}{field_text(value)}" for name, value in own.fields.items()), sep="\n")
    print()
    for label, here, there in (("Result", "Here", "In your game"), *own.results):
        print(f"{label:<20}{here:<16}{there}")
    print(f"\n{own.snippet}" if own.snippet else "\nThe fields are enough: this jump needs no snippet.\n", end="")
    for sentence in own.left_out:
        say(f"left out: {sentence}")
