"""Bytes become the text that was saved, however short or odd it is; and tables and grids find one separator."""

import sys

import pytest

from jumpcore import InputError, make_link, read_link
from jumpcore.formats.maps.readers.grid.rows import read_rows
from jumpcore.formats.tables.spreadsheet import read_table
from jumpcore.formats.text import decode, with_text
from tests.samples import FOUR_PHASE

WESTERN = ["@.\n##", "^^==##\n" * 30, "t;Größe\n0;1,5", '{"name":"é"}', "a,€5 “x”", '<?xml encoding="UTF-8"?><é/>']
OTHERS = ["a,跳", "t,прыжок", "t;прыжок\n0;1,5\n1;2,5", "a,🦘", "..█\n███"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_files_and_grids_of_symbols_read_as_they_were_saved(encoding):
    for text in WESTERN + ([] if encoding == "cp1252" else OTHERS):
        for whole in (text, text + "\n"):  # Only an even number of bytes can be mistaken for UTF-16.
            assert decode(whole.encode(encoding)) == whole


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_that_is_cut_within_a_letter_says_so(encoding):
    with pytest.raises(InputError, match="damaged or cut short"):
        decode("a,é".encode(encoding)[:-1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(("mark", "padding"), [("", ""), ("\ufeff", ""), ("\ufeff", "\x1a\0\0")])
def test_new_text_keeps_the_encoding_the_mark_and_the_padding(encoding, mark, padding):
    old, new = (f"{mark}a = {number} # é🦘\r\n{padding}".encode(encoding) for number in (5, 6.5))
    assert with_text(old, decode(old).replace("5", "6.5")) == new


@pytest.mark.parametrize("rest", [b"\x80\xe9", b"\x80\x81\xe9"])
def test_new_text_keeps_bytes_that_are_not_unicode(rest):
    assert with_text(b"5 # " + rest, decode(b"5 # " + rest).replace("5", "6")) == b"6 # " + rest


def test_a_link_opens_without_the_library_that_decodes_files(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert read_link(make_link(FOUR_PHASE, ""))[0] == FOUR_PHASE


def test_a_table_with_a_heading_in_another_code_page_still_gives_its_numbers():
    assert read_table("t,y,高さ、\n0,1,2\n".encode("shift_jis")).rows[1] == (2, ["0", "1", "2"])


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", ", ", ",\t"])
def test_tables_and_grids_are_split_alike(separator):
    rows = [["0", "0", "1"], ["1", "1", "1"]]
    text = "\n".join(map(separator.join, rows))
    assert [cells for _, cells in read_table(text).rows] == read_rows(text)[0] == rows


def test_a_grid_may_have_decimal_commas_between_semicolons():
    assert read_rows("0,0;1,0\n1,0;1,0")[0] == [["0", "1"], ["1", "1"]]
