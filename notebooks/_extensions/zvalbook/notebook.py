"""Quarto passes each notebook through this.

It keeps one result for a notebook, and may use that for the next format too, so the result must serve them all.
"""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

from typeset import typeset_view

Cell = dict[str, Any]

SLIDE_LINES = 24

# Markdown would act on these, even in a raw block.
ENTITIES = str.maketrans({"`": "&#96;", "\t": "&#9;", "\r": "&#13;"})


def rewrite(output: dict[str, Any]) -> None:
    html = "".join(output.get("data", {}).get("text/html", ""))
    if html.startswith('<div class="zvalbook '):
        # As Markdown, since for an output in HTML Quarto makes the page load two scripts from the network.
        forms = {"html": html.translate(ENTITIES), "typst": typeset_view(html)}
        blocks = [f"```{{={name}}}\n{form}\n```\n\n" for name, form in forms.items()]
        output["data"] = {"text/markdown": ['::: {html-table-processing="none"}\n', *blocks, ":::\n"]}
    elif output.get("traceback"):
        # On paper, Quarto would print the codes of its colours, and its first line twice.
        text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(output["traceback"]))
        output.update(output_type="stream", name="stderr", text=[text])


def slide_types(cells: list[Cell]) -> list[str]:
    """The author's. If there are none, a slide ends when it is full, after an output, and before a heading."""
    kinds = [cell["metadata"].pop("slideshow", {}).get("slide_type") or "-" for cell in cells]
    if set(kinds) == {"-"}:
        room = 0
        for at, cell in enumerate(cells):
            is_heading = cell["cell_type"] == "markdown" and "".join(cell["source"]).startswith("## ")
            if is_heading or lines_of(cell) > room:
                kinds[at], room = "slide", SLIDE_LINES
            room = 0 if cell.get("outputs") else room - lines_of(cell)
    return kinds


def lines_of(cell: Cell) -> int:
    """About how tall it is. A view is about as tall as its plain text, but that of %%step has no diagram."""
    source = "".join(cell["source"])
    shown = [output.get("text") or output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", [])]
    lines = sum(len("".join(text).splitlines()) + 1 for text in [source, *shown])
    return lines + (SLIDE_LINES if source.startswith("%%step") else 0)


def with_slide_marks(cells: list[Cell]) -> Iterator[Cell]:
    """Quarto 1.9 ignores a cell's slide type, so slides.lua acts on these. Nothing may stand before the title."""
    for at, (cell, kind) in enumerate(zip(cells, slide_types(cells))):
        if at > 0 or kind in ("skip", "notes"):
            yield {"cell_type": "raw", "metadata": {}, "source": [f"```{{=zvalbook}}\n{kind}\n```\n"]}
        yield cell


def main() -> None:
    notebook = json.load(sys.stdin.buffer)
    notebook["cells"] = list(with_slide_marks(notebook["cells"]))
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            rewrite(output)
    json.dump(notebook, sys.stdout)


if __name__ == "__main__":
    main()
