"""From the lecturer's notebook to the students'."""

import re
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors
from nbgrader.utils import is_solution

from .cells import CELL_MAGIC, EXERCISE, QUESTION, claims_in, id_of, is_prediction, is_test, is_zvalbook

STUB = "// YOUR CODE HERE\nthrow new LogicException('No answer yet');"
STARTER = re.compile(
    r"^[ \t]*/\*[ \t]*BEGIN STARTER[ \t]*\n(.*?)^[ \t]*END STARTER[ \t]*\*/[ \t]*$\n?", re.MULTILINE | re.DOTALL
)

Resources = dict[str, Any]


class ClearSolutions(preprocessors.ClearSolutions):
    """Also hands out the code that is to be mended, and makes a prediction of each test that has a ?."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        if is_zvalbook(nb):
            self.code_stub: dict[str, str] = {"php": STUB, **self.code_stub}
            for cell in nb.cells:
                if cell.cell_type == "code" and any(QUESTION.match(claim) for claim in claims_in(cell)):
                    seal(cell)
        super().preprocess(nb, resources)
        return nb, resources

    def preprocess_cell(self, cell: NotebookNode, resources: Resources, index: int) -> tuple[NotebookNode, Resources]:
        if resources["language"] == "php" and cell.cell_type == "code" and "BEGIN STARTER" in cell.source:
            cell.source = self.starter_of(cell)
        else:
            super().preprocess_cell(cell, resources, index)
        return cell, resources

    def starter_of(self, cell: NotebookNode) -> str:
        """The starter takes the place of the solution: of its marked regions, or else of the whole cell."""
        if not is_solution(cell):
            raise ValueError('A cell with a starter must be an "Autograded answer".')
        starters = STARTER.findall(cell.source)
        if len(starters) != cell.source.count("BEGIN STARTER"):
            raise ValueError(f"In {id_of(cell)}, put '/* BEGIN STARTER' and 'END STARTER */' on lines of their own.")
        begin, end = re.escape(self.begin_solution_delimeter), re.escape(self.end_solution_delimeter)
        rest, regions = re.subn(rf"(?m)^.*{begin}(?s:.*?){end}.*\n?", "", cell.source)
        if self.begin_solution_delimeter in rest and regions:
            raise ValueError(f"In {id_of(cell)}, a solution has no end.")
        return (STARTER.sub(r"\1", rest) if regions else "".join(starters)).rstrip("\n")


def seal(cell: NotebookNode) -> None:
    """A question in a cell that nbgrader does not know is practice, and stays as it is."""
    if is_solution(cell):
        raise ValueError(f'{id_of(cell)} has a claim with a ?, so it must be "Autograder tests", with its points.')
    if not is_test(cell):
        return
    for claim in claims_in(cell):
        question = QUESTION.match(claim)
        if not question or not question["stem"].endswith("==") or question["stem"].endswith("!=="):
            raise ValueError(f"{id_of(cell)} is a prediction, so each claim must end in '== ?'. This does not: {claim}")
    exercise = EXERCISE.search(cell.source)
    code = EXERCISE.sub("", cell.source, count=1)
    if CELL_MAGIC.search(code) or "BEGIN HIDDEN TESTS" in code:
        raise ValueError(f"{id_of(cell)} is a prediction, so it can have no hidden tests, and no other cell magic.")
    cell.source = f"%%exercise --sealed{exercise['title'] if exercise else ''}\n{code}"


class ClearHiddenTests(preprocessors.ClearHiddenTests):
    """Also takes %%exercise off a test whose claims are all hidden, since the kernel refuses it without any."""

    def preprocess(self, nb: NotebookNode, resources: Resources) -> tuple[NotebookNode, Resources]:
        super().preprocess(nb, resources)
        if is_zvalbook(nb):
            for cell in nb.cells:
                if is_test(cell) and not claims_in(cell):
                    cell.source = EXERCISE.sub("", cell.source, count=1)
        return nb, resources


class OpenPredictions(preprocessors.NbGraderPreprocessor):
    """Lets students write in a prediction, which as a test is locked, without 'nbgrader validate' objecting."""

    def preprocess_cell(self, cell: NotebookNode, resources: Resources, index: int) -> tuple[NotebookNode, Resources]:
        if is_prediction(cell):
            cell.metadata.editable = True
            del cell.metadata.nbgrader["checksum"]
        return cell, resources
