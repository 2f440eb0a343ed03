import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QFontMetrics

from fiveofakind_ui.widgets.labels import elided_name

NAMES = st.lists(st.text("abW", min_size=1, max_size=3), min_size=2, max_size=6, unique=True)


@pytest.mark.parametrize("form", ["{}", "Christ{}", "{} the Younger", "Anna Maria {} Smithson"])
@given(parts=NAMES, lines=st.floats(3.3, 12))
def test_shortened_names_fit_and_differ(qapp, form, parts, lines):
    names, metrics = [form.format(part) for part in parts], QFontMetrics(qapp.font())
    width = round(lines * metrics.height())
    shown = [elided_name(name, metrics, width, names) for name in names]
    assert len(set(shown)) == len(names)
    assert max(map(metrics.horizontalAdvance, shown)) <= width + 1
