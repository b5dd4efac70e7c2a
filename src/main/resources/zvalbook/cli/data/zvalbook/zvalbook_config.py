"""Jupyter's configuration loads this. Importing nbconvert is slow, so only nbgrader's commands import anything."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

c = get_config()  # type: ignore[name-defined]  # noqa: F821 (traitlets defines it for a configuration file)
c.Exporter.default_preprocessors.append("zvalbook_exports.PhpExports")

if "nbgrader" in sys.modules:
    from zvalbook_grading import configure

    configure(c)
