"""Runs a notebook so that each claim earns its share of the points."""

from copy import deepcopy
from fractions import Fraction
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_output
from nbgrader import preprocessors
from nbgrader.utils import is_solution

from .cells import EXERCISE, RESET, could_be_exercise, is_prediction, is_test, is_zvalbook
from .submission import UNANSWERED

SCORE_TYPE = "text/x-zvalbook-score"


class Execute(preprocessors.Execute):
    def preprocess(self, nb: NotebookNode, resources: Any = None, km: Any = None) -> tuple[NotebookNode, Any]:
        if not is_zvalbook(nb):
            super().preprocess(nb, resources, km)
            return nb, resources
        cells = nb.cells
        promoted = [cell for cell in cells if is_test(cell) and could_be_exercise(cell)]
        for cell in promoted:
            cell.source = "%%exercise\n" + cell.source
        nb.cells = running_order(cells)
        super().preprocess(nb, resources, km)
        nb.cells = cells
        for cell in cells:
            if is_test(cell) and EXERCISE.search(cell.source):
                give_points(cell)
        for cell in promoted:
            cell.source = cell.source.removeprefix("%%exercise\n")
        for cell in tests_without_answer(cells):
            cell.outputs = [failure("NoAnswer", "The code above is missing, or is as it was handed out.")]
        return nb, resources


def running_order(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The predictions go first, with the given code before them, so that no code of the student's can make one true."""
    last = max((at for at, cell in enumerate(cells) if is_prediction(cell)), default=-1)
    first = [
        cell if is_prediction(cell) else deepcopy(cell)
        for cell in cells[: last + 1]
        if is_prediction(cell) or not (is_test(cell) or is_solution(cell))
    ]
    # As in the student's own run, a prediction leaves no trace on the cells after it but that of its %reset.
    rest = [new_code_cell("\n".join(RESET.findall(cell.source))) if is_prediction(cell) else cell for cell in cells]
    return [*first, new_code_cell("%reset"), *rest]


def give_points(cell: NotebookNode) -> None:
    """The kernel fails a cell whose score is not full. nbgrader takes a number that comes before that as the points."""
    outputs = [output for output in cell.outputs if output.output_type != "execute_result"]
    scores = [Fraction(output.data[SCORE_TYPE]) for output in outputs if SCORE_TYPE in output.get("data", {})]
    if scores and 0 < scores[0] < 1:
        points = round(float(scores[0]) * float(cell.metadata.nbgrader.points), 4)
        outputs.insert(0, new_output("execute_result", {"text/plain": str(points)}))
    elif not scores and all(output.output_type != "error" for output in outputs):
        outputs.append(failure("NoScore", "The kernel gave no score. It must see nbgrader's NBGRADER_EXECUTION."))
    cell.outputs = outputs


def tests_without_answer(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Faulty code meets some claims as it stands. A test is about the answers between it and the tests before them."""
    tests: list[NotebookNode] = []
    answers: list[NotebookNode] = []
    tested = False
    for cell in cells:
        if cell.cell_type == "code" and is_solution(cell):
            answers = [cell] if tested else [*answers, cell]
            tested = False
        elif is_test(cell) and not is_prediction(cell):
            tested = True
            if answers and all(UNANSWERED in answer.metadata for answer in answers):
                tests.append(cell)
    return tests


def failure(name: str, message: str) -> NotebookNode:
    output: NotebookNode = new_output("error", ename=name, evalue=message, traceback=[f"{name}: {message}"])
    return output
