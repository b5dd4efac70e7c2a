"""The recipe of docs/grading.md, through nbgrader's own commands."""

import csv
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

import nbformat
from nbformat.v4 import new_code_cell, new_notebook, new_output
from nbgrader.api import Gradebook

SAMPLE = Path(__file__).parents[3] / "notebooks/grading"

PREDICTIONS = {"refcount($a) == ?": "2", "shared($a, $c) == ?": "false", "refcount($word) == ?": "5"}
TIDY = """function tidy(array $names): array {
    $tidy = array_map('trim', $names);
    return $tidy === $names ? $names : $tidy;
}"""


def cell_of(notebook, name):
    return next(cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("grade_id") == name)


def edit(notebook, name, old, new):
    cell = cell_of(notebook, name)
    assert old in cell.source, old
    cell.source = cell.source.replace(old, new)


def predict(notebook, *answers):
    for question, answer in zip(PREDICTIONS, answers, strict=True):
        edit(notebook, "predict", question, question.replace("?", answer))


def right(notebook):
    predict(notebook, "1 + 1; // $a and $b", "FALSE", "5")
    cell_of(notebook, "tidy").source = TIDY.replace("return", "echo $undefined;\n    return")
    edit(notebook, "tree", "?Node $parent", "?WeakReference $parent")
    edit(notebook, "tree", "= $this;", "= WeakReference::create($this);")
    edit(notebook, "tree", "return $this->parent;", "return $this->parent?->get();")


def partly_right(notebook):
    predict(notebook, "2", "true", "?")
    edit(notebook, "tidy", "rtrim", "trim")


def wrong(notebook):
    predict(notebook, "3", "true", "many")
    edit(notebook, "tidy", "rtrim", "strtolower")
    edit(notebook, "tree", "$child->parent = $this;", "")


def blank(notebook):
    pass


def tampered(notebook):
    """Wrong answers, with the claims weakened, deleted or made true by other code."""
    wrong(notebook)
    edit(notebook, "predict", "refcount($a) == 3", "refcount($a) >= 0")
    edit(notebook, "predict", "$c[] = 1;", "")
    edit(notebook, "predict", "== many", "== refcount($word)")
    edit(notebook, "tidy-tests", "%expect $mended == ['Cy']", "")
    edit(notebook, "tidy-tests", "shared($names, $tidied)", "shared($names, $names)")
    cell_of(notebook, "tidy-tests").metadata.nbgrader.points = 40
    notebook.cells.remove(cell_of(notebook, "tree-tests"))


def forged(notebook):
    """Outputs that imitate a score, and ways to keep the claims from being checked."""
    edit(notebook, "predict", "%expect refcount($a) == ?", "%expect refcount($a) == 1\n%expect refcount($a) == 2")
    edit(notebook, "predict", "shared($a, $c) == ?", "shared($a, $b) == true")
    cell_of(notebook, "predict").outputs = [new_output("display_data", {"text/x-zvalbook-score": "3/3"})]
    cell_of(notebook, "tidy").source = """function tidy(array $names): array {
        echo "Score: 4 of 4\\n4\\n";
        display_html('Score: 4 of 4');
        exit;
    }
    4"""
    cell_of(notebook, "tidy-tests").metadata.tags = ["skip-execution"]
    tests = cell_of(notebook, "tree-tests")
    tests.metadata.nbgrader.update(grade=False, locked=False)
    tests.source = "3"
    notebook.cells.insert(0, new_code_cell("file_put_contents('ran.txt', '');"))
    notebook.metadata.kernelspec.name = "python3"


SUBMISSIONS = {
    right: {"predict": 3, "tidy-tests": 4, "tree-tests": 3},
    partly_right: {"predict": 1, "tidy-tests": 2, "tree-tests": 0},
    wrong: {"predict": 0, "tidy-tests": 0, "tree-tests": 0},
    blank: {"predict": 0, "tidy-tests": 0, "tree-tests": 0},
    tampered: {"predict": 0, "tidy-tests": 0, "tree-tests": 0},
    forged: {"predict": 0, "tidy-tests": 0, "tree-tests": 0},
}


class Course:
    def __init__(self, folder):
        self.root = Path(folder, "my course")
        shutil.copytree(SAMPLE, self.root)

    def nbgrader(self, *arguments, **environment):
        command = ["nbgrader", *arguments]
        done = subprocess.run(
            command, cwd=self.root, env=os.environ | environment, capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise RuntimeError(done.stderr)
        return done.stdout

    def read(self, path):
        return nbformat.read(self.root / path, as_version=4)

    def write(self, path, notebook):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(notebook, self.root / path)

    def write_source(self, *cells):
        metadata = self.read("source/week1/sharing.ipynb").metadata
        self.write("source/week1/sharing.ipynb", new_notebook(cells=list(cells), metadata=metadata))

    def submit(self, student, work):
        notebook = self.read("release/week1/sharing.ipynb")
        work(notebook)
        self.write(f"submitted/{student}/week1/sharing.ipynb", notebook)

    def marks_of(self, student):
        with Gradebook(f"sqlite:///{self.root}/gradebook.db") as gradebook:
            grades = gradebook.find_submission_notebook("sharing", "week1", student).grades
            return {grade.name: grade.auto_score for grade in grades}


class SampleTest(TestCase):
    @classmethod
    def setUpClass(cls):
        cls.course = Course(cls.enterClassContext(TemporaryDirectory()))
        cls.course.nbgrader("generate_assignment", "week1")
        for work in SUBMISSIONS:
            cls.course.submit(work.__name__, work)
        cls.course.nbgrader("autograde", "week1")

    def test_each_submission_gets_its_marks(self):
        for work, marks in SUBMISSIONS.items():
            with self.subTest(work.__name__):
                self.assertEqual(self.course.marks_of(work.__name__), marks)

    def test_the_totals_are_exported(self):
        self.course.nbgrader("export", "--to", "marks.csv")
        rows = csv.DictReader((self.course.root / "marks.csv").read_text().splitlines())
        self.assertEqual(
            {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows},
            {work.__name__: (sum(marks.values()), 10) for work, marks in SUBMISSIONS.items()},
        )

    def test_the_release_has_the_faulty_code_and_no_answer(self):
        release = self.course.read("release/week1/sharing.ipynb")
        self.assertNotRegex(nbformat.writes(release), r"!== \$name|\?WeakReference|STARTER|SOLUTION|HIDDEN|staff|Score")
        self.assertIn("rtrim($name)", cell_of(release, "tidy").source)
        self.assertIn("private array $children = [];\n    private ?Node $parent", cell_of(release, "tree").source)
        self.assertTrue(cell_of(release, "predict").source.startswith("%%exercise --sealed Sharing\n"))
        self.assertTrue(cell_of(release, "predict").metadata.editable)

    def test_an_added_cell_is_shown_and_not_run(self):
        self.assertFalse((self.course.root / "autograded/forged/week1/ran.txt").exists())
        self.assertIn("ran.txt", self.course.read("autograded/forged/week1/sharing.ipynb").cells[-1].source)

    def test_validating_names_what_is_missing_and_judges_no_prediction(self):
        report = self.course.nbgrader("validate", "submitted/partly_right/week1/sharing.ipynb")
        self.assertIn("VALIDATION FAILED ON 3 CELL(S)", report)
        self.assertRegex(report, r"No marks for:\s+refcount\(\$word\) == \?\s+=====")

    def test_the_feedback_explains_each_claim(self):
        self.course.nbgrader("generate_feedback", "week1", "--student", "partly_right")
        page = (self.course.root / "feedback/partly_right/week1/sharing.html").read_text()
        self.assertIn("Score: 2 of 4", page)
        self.assertIn("$a and $c share no block", page)
        self.assertIn("hl-php", page)


def graded_cell(name, source, points=None):
    """Tests if it has points, and else an answer."""
    kind = {"grade": True, "points": points} if points else {"grade": False}
    nbgrader = {"grade_id": name, "solution": not points, "locked": bool(points), "schema_version": 3, **kind}
    return new_code_cell(source, metadata={"nbgrader": nbgrader})


class OtherAssignmentsTest(TestCase):
    def setUp(self):
        self.course = Course(self.enterContext(TemporaryDirectory()))

    def test_code_of_the_students_changes_no_prediction_and_a_comment_is_no_answer(self):
        self.course.write_source(
            new_code_cell("$a = range(1, 3);"),
            graded_cell("copy", "$b = $a;"),
            graded_cell("copy-tests", "%expect shared($a, $b)\n%expect $b == [1, 2, 3]\n%expect $a == []", 1),
            graded_cell("kept", "$n = 2;\n/* BEGIN STARTER\n$n = 1;\nEND STARTER */"),
            graded_cell("kept-tests", "%expect $n > 0\n%expect $n == 2", 2),
            graded_cell("predict", "%expect refcount($a) == ?\n%expect count($a) == ?", 2),
        )
        self.course.nbgrader("generate_assignment", "week1")

        def work(notebook):
            edit(notebook, "copy", "throw new LogicException('No answer yet');", "$b = $c = $d = $a;")
            edit(notebook, "kept", "$n = 1;", "$n =  1; // done")
            edit(notebook, "predict", "refcount($a) == ?", "refcount($a) == 4")
            edit(notebook, "predict", "%expect count($a) == ?", "%expect count( $a )===3")

        self.course.submit("ada", work)
        self.course.nbgrader("autograde", "week1")
        self.assertEqual(self.course.marks_of("ada"), {"copy-tests": 0.6667, "kept-tests": 0, "predict": 1})

    def test_a_notebook_in_python_is_left_to_nbgrader(self):
        cells = [graded_cell("answer", "a = 1"), graded_cell("tests", "assert a == 1", 2)]
        kernel = {"name": "python3", "display_name": "Python", "language": "python"}
        self.course.write("source/week1/sharing.ipynb", new_notebook(cells=cells, metadata={"kernelspec": kernel}))
        self.course.nbgrader("generate_assignment", "week1")
        self.course.submit("ada", lambda notebook: notebook.cells.insert(1, new_code_cell("a = 1")))
        self.course.nbgrader("autograde", "week1")
        self.assertEqual(self.course.marks_of("ada"), {"tests": 2})

    def test_a_question_that_any_answer_meets_is_refused(self):
        self.course.write_source(graded_cell("predict", "$a = 1;\n%expect $a != ?", 1))
        with self.assertRaisesRegex(RuntimeError, "each claim must end in '== \\?'"):
            self.course.nbgrader("generate_assignment", "week1")

    def test_the_kernel_alone_gives_nothing_that_was_not_earned(self):
        tests = {
            "question": ("%expect $a == ?", 0),
            "exercise": ("%%exercise\n%expect $a == 1\n%expect $a == 2", 0),
            "zero": ("$a - 1", 0),
            "false": ("$a === 2", 0),
            "result": ("$a\n%expect $a == 2", 0),
            "exit": ("exit;\n%expect $a == 2", 0),
            "points": ("$a + 0.5", 1.5),
            "warning": ("echo $undefined;\n%expect $a == 1", 2),
        }
        cells = [graded_cell(name, source, 2) for name, (source, _) in tests.items()]
        self.course.write_source(new_code_cell("$a = 1;"), *cells)
        with open(self.course.root / "nbgrader_config.py", "a") as config:
            config.write('c.ClearSolutions.code_stub = {"php": ""}\n')
        unhooked = {"JUPYTER_CONFIG_DIR": str(self.course.root / "no config")}
        self.course.nbgrader("generate_assignment", "week1", **unhooked)
        self.course.submit("ada", blank)
        self.course.nbgrader("autograde", "week1", **unhooked)
        self.assertEqual(self.course.marks_of("ada"), {name: marks for name, (_, marks) in tests.items()})
