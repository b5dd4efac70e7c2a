"""The command `zvalbook`, and the way into Jupyter's configuration. All else is among Jupyter's data files."""

import os
import sys

DATA = os.path.join("share", "jupyter", "zvalbook")


def main() -> None:
    data = find_data() or sys.exit(f"zvalbook: the package lacks {DATA}; install it again")
    sys.path.insert(0, os.path.join(data, "launcher"))
    sys.dont_write_bytecode = True
    import launch

    launch.main()


def configure_jupyter() -> None:
    """Has this process read our jupyter_config.py too. zvalbook.pth calls it when Python starts one of Jupyter's commands.

    nbconvert and nbgrader read only files with fixed names, so one in etc/jupyter would replace the user's own.
    """
    if data := find_data():
        ours = os.path.join(data, "config")
        folders = [folder for folder in os.environ.get("JUPYTER_CONFIG_PATH", "").split(os.pathsep) if folder]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(dict.fromkeys([*folders, ours]))


def find_data() -> str | None:
    """Every scheme of installation, --user too, puts site-packages somewhere below the root of the data files."""
    folder = os.path.abspath(__file__)
    while folder != (folder := os.path.dirname(folder)):
        if os.path.isfile(os.path.join(folder, DATA, "launcher", "launch.py")):
            return os.path.join(folder, DATA)
    return None
