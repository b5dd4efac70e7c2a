"""What docs/jupyter.md says of the console, nbconvert, jupytext and papermill."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

import jupytext
import nbformat
import pexpect
from nbconvert import LatexExporter, MarkdownExporter

from client import GIVE_UP_SECONDS
from test_notebooks import FOLDER, NOTEBOOKS


def await_output(console, pattern):
    """A busy machine can make the console prompt before a cell's last output, which it then prints at the next Enter."""
    for _ in range(GIVE_UP_SECONDS):
        if console.expect([pattern, pexpect.TIMEOUT], timeout=1) == 0:
            return
        console.send("\r")
    raise AssertionError(f"no {pattern} in {console.before!r}")


class ToolsTest(TestCase):
    def test_the_console_waits_for_the_end_of_a_block_and_of_a_cell_magic(self):
        console = pexpect.spawn(
            "jupyter-console",
            ["--kernel=zvalbook", "--ZMQTerminalInteractiveShell.kernel_is_complete_timeout=60"],
            env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"},
            encoding="utf-8",
            timeout=GIVE_UP_SECONDS,
        )
        self.addCleanup(console.close)
        console.expect_exact("In [")
        console.send("foreach ([6] as $number) {\recho $number * 7, 'nd';\r}\r")
        await_output(console, "42nd")
        await_output(console, r"\$number +LONG +6")
        console.send("%%cost\r$a = 1;\r$b = 2;\r\r")
        await_output(console, r"\$a +LONG +1 [^\n]*new\s+\$b +LONG +2")

    def test_markdown_and_latex_keep_every_table(self):
        notebook = nbformat.read(FOLDER / "references.ipynb", as_version=4)
        tables = json.dumps(notebook).count("Refcount  Heap bytes")
        self.assertGreater(tables, 0)
        latex, _ = LatexExporter().from_notebook_node(notebook)
        self.assertEqual(latex.count("Refcount  Heap bytes"), tables)
        markdown, _ = MarkdownExporter().from_notebook_node(notebook)
        self.assertEqual(markdown.count(">Refcount</th>"), json.dumps(notebook).count(">Refcount</th>"))
        self.assertIn(">Refcount</th>", markdown)
        self.assertIn("```php", markdown)

    def test_jupytext_gives_every_cell_back(self):
        def essence(notebook):
            return notebook.metadata.kernelspec, [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

        for path in NOTEBOOKS:
            for text_format in "js:percent", "md:myst":
                with self.subTest(path.name, format=text_format):
                    notebook = nbformat.read(path, as_version=4)
                    text = jupytext.writes(notebook, text_format)
                    self.assertEqual(essence(jupytext.reads(text, text_format)), essence(notebook))

    def test_papermill_passes_parameters_of_every_type(self):
        given = {"size": 3, "text": "it's $x \\ é\n", "more": {"list": [1.5, None, True], "tiny": 1e-07}}
        notebook = nbformat.v4.new_notebook(
            metadata={"kernelspec": {"name": "zvalbook", "display_name": "PHP", "language": "php"}},
            cells=[
                nbformat.v4.new_code_cell("$size = 1;", metadata={"tags": ["parameters"]}),
                nbformat.v4.new_code_cell("echo json_encode(compact('size', 'text', 'more'));"),
            ],
        )
        with TemporaryDirectory() as folder:
            path = Path(folder, "notes.ipynb")
            nbformat.write(notebook, path)
            script = FOLDER.parent / "docs/recipes/php_papermill.py"
            parameters = json.dumps(given).replace("1e-07", "1.0e-07")  # YAML needs the point
            subprocess.run([sys.executable, script, path, path, "--no-progress-bar", "-y", parameters], check=True)
            self.assertEqual(json.loads(nbformat.read(path, as_version=4).cells[-1].outputs[0].text), given)
