"""The notebooks, run by nbclient as `jupyter execute` runs them."""

from pathlib import Path
from unittest import TestCase

import nbformat
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[3] / "notebooks"
NOTEBOOKS = sorted(path for path in FOLDER.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def executed(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False).execute()
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = with_streams_joined(cell.outputs)
    return notebook


def with_streams_joined(outputs):
    """Joins neighbouring pieces as JupyterLab does. nbclient's own joining would put stdout before stderr."""
    joined = []
    for output in outputs:
        if output.output_type == "stream" and joined and joined[-1].get("name") == output.name:
            joined[-1].text += output.text
        else:
            joined.append(output)
    return joined


class NotebooksTest(TestCase):
    def test_two_fresh_kernels_give_the_saved_bytes(self):
        self.assertTrue(NOTEBOOKS)
        for path in NOTEBOOKS:
            for run in "first", "second":
                with self.subTest(path.name, run=run):
                    lines = nbformat.writes(executed(path)).splitlines()
                    self.assertEqual(lines, path.read_text(encoding="utf-8").splitlines())

    def test_they_are_valid_notebooks(self):
        for path in NOTEBOOKS:
            nbformat.validate(nbformat.read(path, as_version=4))
