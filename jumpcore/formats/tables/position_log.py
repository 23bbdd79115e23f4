"""A CSV of positions that a game logged, and the jumps in it."""

from collections.abc import Sequence

import numpy as np
from attrs import frozen

from jumpcore.design.fit.logged_jumps import Array, LoggedJump, arch, find_jumps, middle, noise_of
from jumpcore.design.numbers import counted
from jumpcore.errors import InputError, quote
from jumpcore.formats.tables.log_columns import (
    CLOCKS,
    evened,
    guessed_roles,
    named_roles,
    role_of,
    row_times,
    usual_step,
)
from jumpcore.formats.tables.spreadsheet import TITLE_ROWS, Row, Table, flag_of, is_number, read_table
from jumpcore.limits import MAX_FLIGHT_TIME, MAX_HZ, MAX_NUMBER
from jumpcore.model.params import Number

UPS = ("y", "-y", "z", "-z")
SCALE = Number("Scale", "How many of the project's units one of the log's is.", "×", positive=True)
_MOST_COLUMNS = 200
_MOST_BARE_COLUMNS = 8  # Without a header, anything wider is taken for a level's grid.


@frozen(eq=False)
class Log:
    jumps: tuple[LoggedJump, ...]
    columns: tuple[str, ...]
    """What each column was taken for, in the words that `read_log` takes."""
    up: str
    hz: float
    """Rows a second."""
    timed: bool
    """Whether the log has its own times. If not, `hz` was given."""

    @property
    def highest(self) -> int:
        """The index of the highest jump, which is the likeliest to have been held."""
        top = max(jump.apex_height for jump in self.jumps)
        return next(n for n, jump in enumerate(self.jumps) if jump.apex_height >= 0.995 * top - 3 * jump.noise)

    @property
    def reading(self) -> str:
        way = f"{self.up[-1]} {'down' if self.up[0] == '-' else 'up'}"
        rate = f"{self.hz:.4g} rows a second" if self.timed else f"no times, so taken to be at {self.hz:.4g} Hz"
        return f"{counted(len(self.jumps), 'jump')}; columns {', '.join(self.columns)}; {way}; {rate}"


def read_log(
    data: bytes | str, hz: float = 60.0, up: str | None = None, columns: str | None = None, scale: float = 1.0
) -> Log:
    """`hz` counts frames, or rows if there is no clock. `up` is one of `UPS`, and `scale` multiplies every length."""
    table = read_table(data)
    headers, body = _split(table)
    roles = _roles(table, headers, body, hz, columns)
    clock = next((role for role in CLOCKS if role in roles), None)
    used = [role for role in (clock, "x", "y", "z", "button") if role and role in roles]
    if not {"y", "z"} & {*used}:
        known = f"none of the headers {quote(', '.join(headers))} is y, z or height" if headers else "it has no y"
        raise InputError(f"{known}; name the columns, as in time,x,y")
    numbers, found = _numbers(table, headers, body, {role: roles.index(role) for role in used})
    times, order = row_times(found.get(clock or ""), clock, hz, numbers)
    places = {axis: found[axis][order] * scale for axis in "xyz" if axis in found}
    if any(abs(values).max() > MAX_NUMBER for values in places.values()):
        raise InputError(f"it has positions beyond the limit of {MAX_NUMBER:g}")

    def upwards(way: str) -> Array:
        return -places[way[-1]] if way[0] == "-" else places[way[-1]]

    ways = [way for way in UPS if way[-1] in places and up in (None, way)]
    if not ways:
        raise InputError(f"it has no column {quote((up or '').lstrip('-'))} to be up")
    up = max(ways, key=lambda way: arch(times, upwards(way)))
    if noise_of(even := evened(times), upwards(up)) <= 2 * noise_of(times, upwards(up)):
        times = even
    across = [values for axis, values in places.items() if axis != up[-1]]
    button = found["button"][order] if "button" in found else None
    jumps = find_jumps(times, upwards(up), np.column_stack(across) if across else None, button)
    if not (usable := tuple(jump for jump in jumps if jump.times[-1] <= MAX_FLIGHT_TIME / 4)):
        cause = f"each lasts over {MAX_FLIGHT_TIME / 4:g} s" if jumps else f"{up[-1]} never rises and falls again"
        raise InputError(f"no jump was found: with columns {', '.join(roles)}, {cause}")
    rate = 1 / usual_step(times)
    if rate > MAX_HZ:
        raise InputError(f"its rows are {1 / rate:.2g} s apart; is the first column really {clock}?")
    return Log(usable, tuple(roles), up, rate if clock not in (None, "frame") else hz, clock not in (None, "frame"))


def has_log_headers(table: Table) -> bool:
    headers, _ = _split(table)
    return bool({"y", "z"} & {role_of(cell) for cell in headers}) and len({*headers}) > len(headers) / 2


def looks_like_a_log(table: Table) -> bool:
    """Tell a log from a level's grid, which repeats a few whole numbers. `table` may be only the first rows."""
    try:
        _, body = _split(table)
    except InputError:
        return False
    if has_log_headers(table):
        return True
    width = len(body[0][1])
    columns = (_sample(table, body, index) for index in range(width if width <= _MOST_BARE_COLUMNS else 0))
    return any(values is not None and _is_smooth(values) for values in columns)


def _is_smooth(values: Array) -> bool:
    """Whether it gets from its least to its greatest in many small steps."""
    moves = abs(np.diff(values))
    return len({*values.tolist()}) > 5 and middle(moves[moves > 0]) < 0.2 * float(np.ptp(values))


def _split(table: Table) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows under it. A vector's brackets go, as in `(12.5, 300)`."""
    rows = [(number, _unpacked(cells)) for number, cells in table.rows]
    first = next((n for n, (_, cells) in enumerate(rows[:TITLE_ROWS]) if _is_data(cells)), None)
    if first is None:
        raise InputError("not a log of positions: it has no rows of numbers")
    width = len(rows[first][1])
    if width > _MOST_COLUMNS:
        raise InputError(f"it has more than the limit of {_MOST_COLUMNS} columns")
    above = [cells for _, cells in rows[:first] if 2 * sum(map(bool, cells)) > sum(map(bool, rows[first][1]))]
    headers = max(reversed(above), key=lambda cells: sum(role_of(cell) in "xyz" for cell in cells), default=[])
    return headers, [row for row in rows[first:] if row[1] != headers and not row[1][0].startswith(("#", "//"))]


def _unpacked(cells: list[str]) -> list[str]:
    if not any("(" in cell or ")" in cell for cell in cells):
        return cells
    parts = (cell.strip("() ").split(", ") for cell in cells)
    return [
        it for cell, inner in zip(cells, parts, strict=True) for it in (inner if all(map(is_number, inner)) else [cell])
    ]


def _is_data(cells: list[str]) -> bool:
    numbers = sum(map(is_number, cells))
    return numbers > 0 and (numbers > 1 or sum(map(bool, cells)) == 1 or any(map(_is_flag, cells)))


def _is_flag(cell: str) -> bool:
    return cell.lower() in ("true", "false")


def _roles(table: Table, headers: list[str], body: list[Row], hz: float, columns: str | None) -> list[str]:
    width = max(len(cells) for _, cells in body[:TITLE_ROWS])
    if columns:
        return named_roles(columns, width)
    roles = [role_of(cell) for cell in headers]
    if {"y", "z"} & {*roles}:
        if wide := next((number for number, cells in body if any(cells[len(headers) :])), None):
            raise InputError(f"row {wide} has more cells than there are headers; a decimal comma needs quotes round it")
        if "time" in roles and "ms" not in roles:
            # A column called "time" may be in milliseconds.
            sample = _sample(table, body, roles.index("time"))
            step = 0.0 if sample is None else middle(np.diff(sample))
            roles[roles.index("time")] = "us" if step > 500 else "ms" if step > 1 else "frame" if step == 1 else "time"
        return [role if role not in roles[:index] else "-" for index, role in enumerate(roles)]
    return guessed_roles([_sample(table, body, index) for index in range(width)], hz)


def _sample(table: Table, body: list[Row], index: int) -> Array | None:
    cells = [cells[index] for _, cells in body[:2000] if index < len(cells) and is_number(cells[index])]
    try:
        return np.array([table.number(cell) for cell in cells]) if 2 * len(cells) > len(body[:2000]) else None
    except InputError:
        return np.zeros(len(cells))  # Reading it in full will say which cell.


def _numbers(
    table: Table, headers: Sequence[str], body: list[Row], places: dict[str, int]
) -> tuple[list[int], dict[str, Array]]:
    """The number of each row of data, and each column's values."""
    while body and not all(
        index < len(body[-1][1]) and is_number(body[-1][1][index]) for role, index in places.items() if role != "button"
    ):
        body = body[:-1]  # A closing remark, or the line that the game was writing when it was stopped.
        if len(body) < len(table.rows) - 2 * TITLE_ROWS:
            break
    found: dict[str, Array] = {}
    for role, index in places.items():
        values = []
        for number, cells in body:
            cell = cells[index] if index < len(cells) else ""
            try:
                plain = role != "button" or is_number(cell)
                values.append(table.number(cell) if plain else float(bool(cell) and flag_of(cell)))
            except InputError as error:
                name = quote(headers[index]) if index < len(headers) else index + 1
                raise InputError(f"row {number}, column {name}: {error if cell else 'is blank'}") from None
        found[role] = np.array(values)
    if len(body) < 5:
        raise InputError(f"no jump was found: it has only {len(body)} rows of numbers")
    return [number for number, _ in body], found
