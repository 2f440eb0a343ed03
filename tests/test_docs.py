"""The manual's links lead somewhere, and nothing in it is out of reach."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def links(page):
    """Each as the file that it names, and its anchor if it has one."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    for file, anchor in links(page):
        assert file.is_file()
        assert not anchor or anchor in anchors(file)


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(README)} == set()


def test_every_picture_is_on_some_page():
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs" / "pictures").glob("*.png")) - shown == set()
