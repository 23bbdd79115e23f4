"""Property tests whose cases are built from a `random.Random`."""

from hypothesis import given, settings
from hypothesis import strategies as st


def random_cases(count, many_draws=False):
    """Hypothesis makes each choice of the argument `rng`, so it tries the ends of ranges and can shrink a failure.

    With `many_draws` it chooses only the seed, which is much quicker. The long profile multiplies `count`.
    """
    scaled = settings(max_examples=count * settings().max_examples // 100)
    return lambda test: scaled(given(rng=st.randoms(use_true_random=many_draws))(test))
