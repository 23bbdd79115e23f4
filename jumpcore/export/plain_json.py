"""The tuning as JSON with its defaults written out, and the JSON Schema that the declarations give."""

import json
from typing import Any, get_args, get_origin

from jumpcore.export.left_out import FOR_THE_EDITOR
from jumpcore.formats.values import to_plain
from jumpcore.model import Project
from jumpcore.model.params import Choice, Field, Items, Name, Number, Value, fields

DATA, SCHEMA = "tuning.json", "tuning.schema.json"
_TYPES = {float: "number", int: "integer", bool: "boolean", str: "string"}


def files(project: Project, link: str) -> dict[str, str]:
    return {DATA: data(project, link), SCHEMA: json.dumps(schema(), indent=2) + "\n"}


def data(project: Project, link: str = "") -> str:
    return json.dumps({"$schema": SCHEMA, **({"link": link} if link else {}), **_spelled_out(project)}, indent=2) + "\n"


def schema() -> dict[str, Any]:
    """It checks each field alone. Rules between fields, such as that a named jump exists, are beyond it."""
    definitions: dict[str, Any] = {}
    top = _object(Project, definitions)
    link = {"title": "Link", "description": "Reopens this tuning in Hangtime.", "type": "string"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Hangtime tuning",
        "description": "Y is up. Lengths are in `units`, and times in seconds. A field that is absent is off.",
        **top,
        "properties": {"$schema": {"type": "string"}, "link": link, **top["properties"]},
        "$defs": definitions,
    }


def _exported(owner: type) -> list[Field]:
    return [field for name, field in fields(owner).items() if (owner, name) not in FOR_THE_EDITOR]


def _spelled_out(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_spelled_out(item) for item in value]
    if not isinstance(value, Value):
        return to_plain(value)
    items = ((field.key, getattr(value, field.name)) for field in _exported(type(value)))
    return {key: _spelled_out(item) for key, item in items if item is not None}


def _object(owner: type, definitions: dict[str, Any]) -> dict[str, Any]:
    declared = _exported(owner)
    return {
        "type": "object",
        "properties": {field.key: _property(field, definitions) for field in declared},
        "required": [field.key for field in declared if field.required],
        "additionalProperties": False,
    }


def _property(field: Field, definitions: dict[str, Any]) -> dict[str, Any]:
    param = field.param
    found = {"title": param.label, "description": param.help, **_of_type(field.type, definitions)}
    if isinstance(param, Number):
        found |= {"exclusiveMinimum": 0} if param.positive else {"minimum": to_plain(param.low)}
        found["maximum"] = to_plain(param.high)
        if param.unit:
            found["description"] += f" Unit: {param.unit.format('units')}."
    elif isinstance(param, Choice):
        found["enum"] = list(param.options)
    elif isinstance(param, Items):
        found |= {"minItems": param.least, "maxItems": param.most}
    elif isinstance(param, Name):
        found["minLength"] = 1
    if type(field.default) in _TYPES:
        found["default"] = to_plain(field.default)
    return found


def _of_type(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    if kind in _TYPES:
        return {"type": _TYPES[kind]}
    if get_origin(kind) is tuple:
        return {"type": "array", "items": _of_type(get_args(kind)[0], definitions)}
    if kind.__name__ not in definitions:
        definitions[kind.__name__] = _object(kind, definitions)
    return {"$ref": f"#/$defs/{kind.__name__}"}
