"""Runs a notebook with the kernel that this Python's Jupyter finds, and fails unless it gives the saved outputs."""

import sys
from pathlib import Path
from unittest import TestCase

import nbformat
from test_notebooks import executed

notebook = Path(sys.argv[1])
TestCase().assertEqual(
    nbformat.writes(executed(notebook)).splitlines(), notebook.read_text(encoding="utf-8").splitlines()
)
