"""Building rich text from plain text, which is always escaped on the way."""

from collections.abc import Iterable, Sequence
from html import escape


def tag(name: str, text: str) -> str:
    """Wrap text in a tag, whose ``name`` may carry attributes."""
    return f"<{name}>{escape(text)}</{name.split()[0]}>"


def steps(*texts: str, start: int = 1) -> str:
    return f"<ol start={start}>{''.join(tag('li', text) for text in texts)}</ol>"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["".join(tag("th align=left", heading) for heading in headings)]
    for first, *others in rows:
        lines.append(f"<td>{tag('b', first)}</td>" + "".join(tag("td", text) for text in others))
    return table_of(lines)


def table_of(lines: Iterable[str], padding: int = 4) -> str:
    """A table of lines whose cells are rich text already."""
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    style = "border-collapse: collapse; margin-top: 12px; margin-bottom: 8px"
    # At 100%, rounding can make it a pixel too wide, which brings up a scroll bar.
    return f'<table width="99%" cellpadding="{padding}" style="{style}">{body}</table>'
