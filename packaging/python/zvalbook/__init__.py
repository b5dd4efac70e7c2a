"""The command `zvalbook`. The launcher that it hands over to is among Jupyter's data files, with the kernels."""

import os
import sys

LAUNCHER = os.path.join("share", "jupyter", "zvalbook", "launcher")


def main() -> None:
    sys.path.insert(0, find_launcher())
    sys.dont_write_bytecode = True
    import launch

    launch.main()


def find_launcher() -> str:
    """Every scheme of installation, --user too, puts site-packages somewhere below the root of the data files."""
    folder = os.path.abspath(__file__)
    while folder != (folder := os.path.dirname(folder)):
        if os.path.isfile(os.path.join(folder, LAUNCHER, "launch.py")):
            return os.path.join(folder, LAUNCHER)
    sys.exit(f"zvalbook: the package lacks {LAUNCHER}; install it again")
