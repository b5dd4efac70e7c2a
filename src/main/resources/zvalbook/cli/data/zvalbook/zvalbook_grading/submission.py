"""What is graded is the notebook that was handed out, with nothing of the student's in it but the answers."""

import re
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from nbgrader import preprocessors
from nbgrader.utils import is_solution

from .cells import QUESTION, claims_in, id_of, is_prediction, is_zvalbook

UNANSWERED = "zvalbook-unanswered"
COMMENT_OR_SPACE = re.compile(
    r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|//[^\n]*|#(?!\[)[^\n]*|/\*.*?\*/|\s""", re.DOTALL
)


class OverwriteCells(preprocessors.OverwriteCells):
    """nbgrader's own mends the cells that it finds, but not one that was added, moved, deleted or left unlocked."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> tuple[NotebookNode, dict[str, Any]]:
        # The step before has put back the kernel's name.
        if not is_zvalbook(nb):
            super().preprocess(nb, resources)
            return nb, resources
        graded = self.released(resources["nbgrader"])
        known_ids = {id_of(cell) for cell in graded.cells} - {None}
        known_sources = {cell.source for cell in graded.cells}
        submitted = {id_of(cell): cell for cell in nb.cells if id_of(cell) in known_ids}
        others = [cell for cell in nb.cells if id_of(cell) not in known_ids and cell.source not in known_sources]

        super().preprocess(graded, resources)  # This brings back the hidden tests.
        for cell in graded.cells:
            theirs = submitted.get(id_of(cell), cell)
            if is_prediction(cell):
                cell.source = with_answers(cell.source, claims_in(theirs))
            elif is_solution(cell):
                take_solution(cell, theirs)
        graded.cells += listing_of([cell.source for cell in others if cell.source.strip()], graded)
        return graded, resources

    def released(self, names: dict[str, str]) -> NotebookNode:
        course = self.parent.parent.coursedir
        path = Path(
            course.format_path(course.release_directory, ".", names["assignment"]), names["notebook"] + ".ipynb"
        )
        if not path.is_file():
            raise FileNotFoundError(f"Grading needs {path}, which 'nbgrader generate_assignment' writes.")
        notebook: NotebookNode = nbformat.read(path, as_version=4)
        return notebook


def with_answers(source: str, claims: list[str]) -> str:
    """A question that was changed, deleted or answered in two ways keeps its ?."""

    def answered(line: str) -> str:
        question = QUESTION.match(line)
        if not question:
            return line
        stem = r"\s*".join(map(re.escape, "".join(question["stem"].rstrip("=").split())))
        answers = {found[1].strip() for claim in claims if (found := re.match(rf"\s*{stem}\s*===?(.*)", claim))}
        return f"{question['stem']} {answers.pop()}" if len(answers) == 1 else line

    return "\n".join(map(answered, source.split("\n")))


def take_solution(cell: NotebookNode, theirs: NotebookNode) -> None:
    if COMMENT_OR_SPACE.sub(r"\1", theirs.source) in ("", COMMENT_OR_SPACE.sub(r"\1", cell.source)):
        cell.metadata[UNANSWERED] = True
    cell.source = theirs.source
    if cell.cell_type == "markdown" and "attachments" in theirs:
        cell.attachments = theirs.attachments


def listing_of(sources: list[str], notebook: NotebookNode) -> list[NotebookNode]:
    """The student's other cells, as text for whoever reviews the marks."""
    if not sources:
        return []
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", "".join(sources))))
    blocks = "".join(f"\n\n{fence}\n{source}\n{fence}" for source in sources)
    cell = new_markdown_cell(f"## Not graded\n\nThese cells were added or changed, and were not run.{blocks}")
    if notebook.nbformat_minor < 5:
        del cell["id"]
    return [cell]
