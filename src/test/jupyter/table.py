"""Reads the memory table back from its HTML, as a person would read it."""

import re
from dataclasses import dataclass

from bs4 import BeautifulSoup


@dataclass
class Row:
    """The text under each heading. A reference's row gives the reference's figures, then its target's."""

    symbol: str
    zval_type: str
    value: str
    counts: str
    heap_bytes: str
    block: str
    this_cell: str

    @property
    def refcount(self) -> int:
        return int(self.counts.split()[0])


def rows_of(html: str) -> dict[str, Row]:
    """By symbol, including the rows that are folded away."""
    rows = [Row(*(cell.get_text().strip() for cell in row("td"))) for row in _parse(html).select("tbody > tr")]
    return {row.symbol: row for row in rows}


def possible_roots(html: str) -> int:
    return int(re.search(r"possible roots (\d+)", _parse(html).select_one(".zvalbook-footer").get_text())[1])


def _parse(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")
