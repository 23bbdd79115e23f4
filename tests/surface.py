"""The public surface as lines of text: each public name, and the attributes of whatever those give or hold.

`python -m tests.surface` prints today's.
"""

import ast
import inspect
import textwrap
from contextlib import suppress
from importlib import import_module
from typing import get_args, get_type_hints

MODULES = {
    "jumpcore": None,  # Its `__all__`.
    "jumpcore.model": None,
    "jumpcore.export": ["TARGETS", "Export", "export"],
    "jumpcore.export.own_controller": ["ENGINES", "OwnController", "own_controller"],
    "hangtime.cli": ["main"],
}
_WORKINGS = "found", "abilities"  # Attributes that hold a part of the workings, whose own attributes are private.


def public_names():
    for module, names in MODULES.items():
        yield from (
            (f"{module}.{name}", getattr(import_module(module), name))
            for name in names or import_module(module).__all__
        )


def _is_self(parameter):
    return parameter.name in ("self", "cls") or parameter.kind is parameter.POSITIONAL_ONLY


def arguments(function):
    """Those that may be given by position, and then after a star those that must be named."""
    with suppress(TypeError, ValueError):
        given = [each for each in inspect.signature(function).parameters.values() if not _is_self(each)]
        named = sorted(each.name for each in given if each.kind is each.KEYWORD_ONLY)
        return [each.name for each in given if each.kind is not each.KEYWORD_ONLY] + ["*", *named] * bool(named)
    return []


def attributes(cls):
    """Those of the class, those that it declares, and those that its constructor sets."""
    found = {*dir(cls), *(name for base in cls.__mro__ for name in getattr(base, "__annotations__", ()))}
    for base in (base for base in cls.__mro__ if inspect.isfunction(vars(base).get("__init__"))):
        with suppress(OSError):  # One that attrs has written has no source.
            nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(base.__init__))))
            stored = (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
            found |= {node.attr for node in stored if getattr(node.value, "id", "") == "self"}
    inherited = {name for base in cls.__mro__ if base.__module__ == "builtins" for name in dir(base)}
    return sorted(name for name in found - inherited if not name.startswith("_"))


def member(cls, name):
    found = inspect.getattr_static(cls, name, None)
    return next(filter(None, (getattr(found, part, None) for part in ("fget", "func", "__func__"))), found)


def given_by(owner, name=None):
    """Our own classes that a function returns, or that a member of a class returns or holds."""
    with suppress(ImportError):  # A release may have no aliases.
        name = import_module("jumpcore.aliases").ATTRIBUTES.get(owner, {}).get(name, name)
    function = owner if name is None else member(owner, name)
    hint = None
    with suppress(NameError, TypeError):
        hint = (
            get_type_hints(function).get("return") if inspect.isfunction(function) else get_type_hints(owner).get(name)
        )
    todo = [hint]
    for each in todo:
        todo += get_args(each)
        if inspect.isclass(each) and each.__module__.startswith("jumpcore"):
            yield each


def lines():
    """A class that has no public name goes by the first way to it, such as `jumpcore.run_checks>route>`."""
    todo = list(public_names())
    seen = {id(value) for _, value in todo}
    for path, value in todo:
        if inspect.isfunction(value) or (inspect.isclass(value) and not path.endswith(">")):
            yield f"{path}({' '.join(arguments(value))})"
        elif not inspect.isclass(value):
            yield path
        owned = inspect.isclass(value) and not (path.startswith("jumpcore.model.") and path.count(">") == 0)
        names = attributes(value) if owned else []
        if names:
            methods = {name: each for name in names if inspect.isfunction(each := getattr(value, name, None))}
            yield f"{path}: " + ", ".join(
                name + (f"({' '.join(arguments(methods[name]))})" if name in methods else "") for name in names
            )
        for name in [None] if inspect.isfunction(value) else [name for name in names if name not in _WORKINGS]:
            for cls in (cls for cls in given_by(value, name) if id(cls) not in seen):
                seen.add(id(cls))
                todo.append((f"{path.rstrip('>')}>{name}>" if name else f"{path}>", cls))


if __name__ == "__main__":
    print("\n".join(lines()))
