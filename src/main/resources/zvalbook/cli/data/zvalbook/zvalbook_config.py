"""Jupyter's configuration loads this. It only names the preprocessor, since importing nbconvert is slow."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

c = get_config()  # type: ignore[name-defined]  # noqa: F821 (traitlets defines it for a configuration file)
c.Exporter.default_preprocessors.append("zvalbook_exports.PhpExports")
