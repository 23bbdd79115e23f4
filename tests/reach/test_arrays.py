from typing import NamedTuple

import numpy as np
import pytest

from jumpcore.reach.arrays import Graphs, Spans, reshuffled


class Rows(NamedTuple):
    number: np.ndarray
    half: np.ndarray


@pytest.mark.parametrize("index", [[], [0, 1, 2, 3], [1, 3], [0, 0, 0, 2, 3, 3, 3], [3, 3]])
def test_reshuffled_rows_are_those_that_were_asked_for(index):
    found, order = reshuffled(Rows(np.arange(4), np.arange(4) / 2), np.array(index, np.intp))
    assert sorted(order) == list(range(len(index)))
    assert found.number.tolist() == (found.half * 2).tolist() == [index[place] for place in order]


@pytest.mark.parametrize("most", [1, 5, 30])
def test_spans_meet_what_a_plain_loop_says(most):
    rng = np.random.default_rng(most)
    lists = [[(x, x + rng.uniform(0, 9), 0) for x in rng.uniform(0, 99, count)] for count in (0, most, 1, most)]
    spans, owner, low = Spans(lists), rng.integers(0, 4, 200), rng.uniform(0, 99, 200)
    row, span = spans.meeting(owner, low, low + 20)
    expected = [(n, a) for n in range(200) for a, b, _ in lists[owner[n]] if a <= low[n] + 20 and b >= low[n]]
    assert sorted(zip(row.tolist(), spans.left[span].tolist(), strict=True)) == sorted(expected) != []


def test_graphs_of_one_point_are_level_before_it_and_go_on_at_their_slopes():
    graphs = Graphs()
    numbers = np.array([graphs.add([0.0], [5.0], 2.0), graphs.add([1.0], [7.0], -1.0)]).repeat(2)
    keys = np.array([-1.0, 3.0, 0.5, 3.0])
    assert graphs.at(numbers, keys).tolist() == [5.0, 11.0, 7.0, 5.0]
    graphs.add([0.0, 1.0], [0.0, 1.0])  # Now the table has to be searched.
    assert graphs.at(numbers, keys).tolist() == [5.0, 11.0, 7.0, 5.0]


def test_graphs_are_read_on_both_sides_of_a_jump():
    graphs = Graphs()
    where = np.full(3, graphs.add([0.0, 2.0, 2.0, 4.0], [0.0, 1.0, 5.0, 6.0], 3.0)), np.array([1.0, 2.0, 5.0])
    before, after = graphs.at_both(where, where)
    assert (before.tolist(), after.tolist()) == (pytest.approx([0.5, 1, 9]), pytest.approx([0.5, 5, 9]))
