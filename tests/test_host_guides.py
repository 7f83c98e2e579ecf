"""The host's guides name buttons in bold, as the screens do."""

import re
from pathlib import Path

import pytest

from sobremesa.words import catalogue

DOCS = Path(__file__).parent.parent / "docs"


@pytest.mark.parametrize(("page", "language"), [("hosting.md", "en"), ("anfitrion.md", "es")])
def test_every_button_that_a_guide_names_exists(page, language):
    named = set(re.findall(r"\*\*(.+?)\*\*", (DOCS / page).read_text(encoding="utf-8")))
    assert len(named) > 20
    assert named - set(catalogue(language).values()) == set()
