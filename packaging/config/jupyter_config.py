"""PHP in exports and in grading. This file is the zvalbook package's, and is replaced and removed with it.

Your own settings belong in ~/.jupyter, or beside this in a file such as jupyter_server_config.py.
"""

from jupyter_core.paths import jupyter_path

load_subconfig("zvalbook_config.py", path=jupyter_path("zvalbook"))  # noqa: F821 (traitlets defines it)
