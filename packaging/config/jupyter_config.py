"""PHP in exports and in grading. This file is the zvalbook package's, and is replaced and removed with it."""

from pathlib import Path

load_subconfig("zvalbook_config.py", path=str(Path(__file__).parent.parent))  # noqa: F821 (traitlets defines it)
