"""Input past a limit is refused by name, before the work or the memory that it asks for is spent."""

import base64
import copy
import io
import json
import re
import struct
import sys
import tracemalloc
import zipfile
import zlib
from contextlib import contextmanager

import pytest

from jumpcore import InputError, limits, read_link, read_project, simulate
from jumpcore.formats.sharing.link import _DICTIONARY
from jumpcore.formats.sharing.packing import pack
from jumpcore.formats.sources import read_source
from jumpcore.formats.text import parse_json
from jumpcore.model.params import Items, Number, Value, fields
from tests.maps.making import layer, level_of, levels_of, tmx, zipped
from tests.samples import EVERY_FIELD_FILE, project, signed_link

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

EVERY_FIELD = json.loads(EVERY_FIELD_FILE.read_bytes())


def each_field(value, path=()):
    """The path in the file, the declaration and the value of each field."""
    if isinstance(value, Value):
        for name, field in fields(type(value)).items():
            if (inner := getattr(value, name)) != field.default:
                yield (*path, field.key), field.param, inner
                yield from each_field(inner, (*path, field.key))
    for index, item in enumerate(value if isinstance(value, tuple) else ()):
        yield from each_field(item, (*path, index))


FIELDS = list(each_field(read_project(EVERY_FIELD_FILE.read_bytes())))


def refusal(path, change):
    data = owner = copy.deepcopy(EVERY_FIELD)
    for key in path[:-1]:
        owner = owner[key]
    owner[path[-1]] = change(owner[path[-1]])
    with pytest.raises(InputError) as caught:
        read_project(json.dumps(data))
    return caught.value


@pytest.mark.parametrize("number", [float("nan"), float("inf"), -float("inf"), 2e9])
def test_every_number_refuses_what_is_not_finite_or_is_too_large(number):
    paths = [path for path, param, _ in FIELDS if isinstance(param, Number)]
    assert len(paths) > 150
    assert [refusal(path, lambda _: number).path for path in paths] == paths


def test_every_time_refuses_to_be_negative():
    paths = [path for path, param, _ in FIELDS if isinstance(param, Number) and param.unit == "s"]
    assert len(paths) > 15
    assert [refusal(path, lambda _: -0.1).path for path in paths] == paths


def test_every_list_has_a_limit_that_is_checked_before_its_items():
    lists = [(path, param.most) for path, param, _ in FIELDS if isinstance(param, Items)]
    assert len(lists) > 20
    for path, most in lists:
        error = refusal(path, lambda _, most=most: [None] * (most + 1))
        assert (error.path, f"the limit is {most:,}" in error.cause) == (path, True)


def test_every_list_of_named_things_refuses_a_name_twice():
    lists = [(path, items) for path, _, items in FIELDS if isinstance(items, tuple) and path[-1] != "unmodelled"]
    named = [(path, len(items)) for path, items in lists if getattr(items[0], "name", getattr(items[0], "id", None))]
    kinds = " ".join(sorted({path[-1] for path, _ in named}))
    assert kinds == "fixtures jumps levels links markers phases solids targets"
    for path, count in named:
        error = refusal(path, lambda items: [*items, items[0]])
        assert (error.path[:-1], "already in use" in error.cause) == ((*path, count), True)


def test_a_flight_is_given_up_at_its_limit_in_time_or_in_steps():
    rising = {"launch_speed": 100, "gravity_scale": 1e-4}
    slow, fine = (simulate(project(rising, hz=hz)) for hz in (10, limits.MAX_HZ))
    assert (slow.air_time, slow.flight.end.time) == (None, pytest.approx(120, abs=0.1))
    assert (fine.air_time, fine.flight.end.time) == (None, pytest.approx(10, abs=0.001))


@contextmanager
def refused(cause, megabytes):
    """Memory is the measure, since it does not depend on how busy the machine is."""
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            yield
        assert tracemalloc.get_traced_memory()[1] < megabytes * 1e6
    finally:
        tracemalloc.stop()


def _deflated_gigabytes():
    """Three of them. A block that ends in a full flush can be repeated."""
    deflate = zlib.compressobj(9, wbits=-15)
    return (deflate.compress(bytes(10**7)) + deflate.flush(zlib.Z_FULL_FLUSH)) * 300 + deflate.flush()


BOMB = _deflated_gigabytes()


def test_a_link_that_unpacks_to_gigabytes():
    link = signed_link("A." + base64.b64encode(BOMB).decode().translate({122: "zz", 43: "za", 47: "zb", 61: None}))
    with refused("unpacks to more than the limit of 16 MB", 100):
        read_link(link)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_that_unpacks_to_gigabytes(compression):
    heads = {"zlib": b"\x78\xda", "gzip": b"\x1f\x8b\x08" + bytes(7)}
    # A zstd frame of blocks that each repeat one byte 128 KiB times.
    runs = b"\x28\xb5\x2f\xfd\x00\x58" + (struct.pack("<I", 2**17 << 3 | 2)[:3] + b"\0") * 25_000
    assert zstd.ZstdDecompressor().decompress(runs, 10**6) == bytes(10**6)
    packed = base64.b64encode(heads[compression] + BOMB if compression in heads else runs).decode()
    cells = f'<data encoding="base64" compression="{compression}">{packed}</data>'
    content = tmx(f'<layer name="L" width="100" height="100">{cells}</layer>')
    with refused("more than 10,000 cells", 60):
        level_of(content)


@pytest.mark.parametrize(("declared", "cause"), [(3 * 10**9, "unpacks to more than"), (100, "damaged in the zip")])
def test_a_zip_that_unpacks_to_gigabytes_whether_or_not_it_says_so(declared, cause):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("a.tmx", BOMB)
        archive.infolist()[0].compress_type, archive.infolist()[0].file_size = zipfile.ZIP_DEFLATED, declared
    with refused(cause, 20):
        level_of(buffer.getvalue(), "a.zip")


def test_a_zip_of_many_files_that_are_each_within_the_limit():
    content = zipped({f"{number}.tmx": tmx(layer("Walls", [[1]])) + " " * 15_000_000 for number in range(5)})
    levels, said = levels_of({"a.zip": content})
    assert (len(levels), "4.tmx: the zip unpacks to more than the limit of 64 MB" in said) == (4, True)


_LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize("declared", [f'<!ENTITY e0 "ha">{_LAUGHS}', '<!ENTITY e9 SYSTEM "beside.txt">'])
def test_xml_entities_are_never_expanded(declared):
    with refused("XML entities", 1):
        level_of(f'<!DOCTYPE map [{declared}]><map name="&e9;"/>')
    with refused("holds no project", 1):
        read_source(f"<!DOCTYPE svg [{declared}]><svg><project>&e9;</project></svg>")


@pytest.mark.parametrize("inside", ["0", json.dumps("[{" * 300), json.dumps(['\\"]' * 300, "\\"])[1:-1]])
def test_json_nests_up_to_its_limit_whatever_brackets_are_in_its_text(inside):
    deepest = "[" * limits.MAX_JSON_NESTING + inside + "]" * limits.MAX_JSON_NESTING
    assert parse_json(deepest) == json.loads(deepest)
    with pytest.raises(InputError, match="nested more than the limit"):
        parse_json(f"[{inside}, {deepest}]")


def test_nesting_in_json_of_every_kind():
    groups = {"type": "tilelayer"}
    for _ in range(limits.MAX_MAP_NESTING + 2):
        groups = {"type": "group", "layers": [groups]}
    with pytest.raises(InputError, match="nested"):
        level_of(
            json.dumps(groups | {"type": "map", "tilewidth": 8, "tileheight": 8, "width": 1, "height": 1}), "a.tmj"
        )
    with pytest.raises(InputError, match=re.escape("pinned.pinned: unknown field")):
        read_link(signed_link("A." + pack({"project": EVERY_FIELD, "view": {"pinned": {"pinned": {}}}}, _DICTIONARY)))
