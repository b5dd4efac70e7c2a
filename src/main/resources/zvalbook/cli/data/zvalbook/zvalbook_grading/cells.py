"""What the steps need to know of a cell's text. What a claim means is left to the kernel."""

import re

from nbformat import NotebookNode
from nbgrader.utils import is_grade, is_solution

CLAIM = re.compile(r"\s*%expect\b")
QUESTION = re.compile(r"(?P<stem>\s*%expect\b.*?[=<>])\s*\?\s*;?\s*((//|#).*)?$")
EXERCISE = re.compile(r"^[ \t]*%%exercise\b(?P<sealed>[ \t]+--sealed\b)?(?P<title>.*)\n?", re.MULTILINE)
CELL_MAGIC = re.compile(r"^[ \t]*%%[a-z]", re.MULTILINE)
RESET = re.compile(r"^[ \t]*%reset\b", re.MULTILINE)
NOT_CODE = re.compile(r"\s*(%|//|#(?!\[)|$)")


def is_zvalbook(notebook: NotebookNode) -> bool:
    return str(notebook.metadata.get("kernelspec", {}).get("name", "")).startswith("zvalbook")


def id_of(cell: NotebookNode) -> str | None:
    name: str | None = cell.metadata.get("nbgrader", {}).get("grade_id")
    return name


def claims_in(cell: NotebookNode) -> list[str]:
    return [line for line in cell.source.split("\n") if CLAIM.match(line)]


def is_test(cell: NotebookNode) -> bool:
    return bool(cell.cell_type == "code" and is_grade(cell) and not is_solution(cell))


def is_prediction(cell: NotebookNode) -> bool:
    exercise = EXERCISE.search(cell.source)
    return is_test(cell) and exercise is not None and exercise["sealed"] is not None


def could_be_exercise(cell: NotebookNode) -> bool:
    """Whether %%exercise would leave the cell's meaning alone: its claims follow its code, and no %reset parts them."""
    lines = cell.source.split("\n")
    first = next((at for at, line in enumerate(lines) if CLAIM.match(line)), None)
    if first is None or CELL_MAGIC.search(cell.source):
        return False
    return all(NOT_CODE.match(line) and not RESET.match(line) for line in lines[first:])
