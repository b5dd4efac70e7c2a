"""Quarto passes a notebook through this on its way to slides. If its author has not divided it, this does."""

import json
import sys
from typing import Any


def divide(cells: list[dict[str, Any]]) -> None:
    """A slide ends after the first cell that shows something. A heading starts one."""
    full = False
    for cell in cells:
        is_prose = cell["cell_type"] == "markdown"
        if full or (is_prose and "".join(cell["source"]).startswith("## ")):
            cell["metadata"]["slideshow"] = {"slide_type": "slide"}
        full = bool(cell.get("outputs"))


notebook = json.load(sys.stdin.buffer)
if not any(cell["metadata"].get("slideshow", {}).get("slide_type") for cell in notebook["cells"]):
    divide(notebook["cells"])
json.dump(notebook, sys.stdout)
