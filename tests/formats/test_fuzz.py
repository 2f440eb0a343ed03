import pytest

from tests.formats.fuzz import READERS, is_accepted


@pytest.mark.parametrize("reader", READERS)
def test_a_spoilt_sample_is_read_or_refused_by_its_cause(reader, tmp_path):
    outcomes = {is_accepted(reader, seed, tmp_path / "spoilt") for seed in range(120)}
    assert outcomes == {True, False}
