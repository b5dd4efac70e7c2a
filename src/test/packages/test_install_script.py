"""./install.sh in a clone of what is committed."""

import json
import os
import sys
from pathlib import Path

from places import ROOT, VERSION, User, UserTest, files_in, new_user, write_script


def equip(user: User) -> User:
    """Gives them this machine's JDK, Maven and Jupyter. Maven finds its repository by the account, not by HOME."""
    machine = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "JUPYTER_", "PYTHON"))}
    path = os.pathsep.join([user.variables["PATH"], str(Path(sys.executable).parent), os.environ["PATH"]])
    user.variables = machine | user.variables | {"PATH": path}
    return user


def install_first_release(home: Path) -> None:
    """Leaves the files that version 0.1.0 left, with contents that can run nothing."""
    kernels = home / ".local/share/jupyter/kernels"
    for name in "zvalbook", "zvalbook-7.4":
        (kernels / name).mkdir(parents=True)
        spec = {"argv": ["false"], "display_name": name, "language": "php"}
        (kernels / name / "kernel.json").write_text(json.dumps(spec))
        for file in "zvalbook.jar", "zvalbook.jsa", "logo-32x32.png", "logo-64x64.png", "logo-svg.svg":
            (kernels / name / file).write_text("old")
        (kernels / name / "zvalbook.jsa").chmod(0o444)
    (home / ".local/bin").mkdir()
    (home / ".local/bin/zvalbook").symlink_to(write_script(kernels / "zvalbook/zvalbook", "exit 1"))


class InstallScriptTest(UserTest):
    def test_in_an_empty_home_and_over_the_first_release(self):
        script = self.user.home / "a clone/install.sh"
        equip(self.user).run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), script.parent)
        self.check(script, equip(new_user(self.addCleanup)))

        upgrader = equip(new_user(self.addCleanup))
        install_first_release(upgrader.home)
        write_script(upgrader.home / "bin/mvn", "# The jar is built, and a second build would only take time.")
        self.check(script, upgrader)

    def check(self, script: Path, user: User) -> None:
        self.assertIn("==> The kernel works", user.run(script))
        self.assertEqual(user.run(user.home / ".local/bin/zvalbook", "--version"), f"zvalbook {VERSION}\n")
        user.run(script, "--uninstall")
        self.assertEqual([path for path in files_in(user.home) if "zvalbook" in str(path)], [])
        self.assertFalse((user.home / ".jupyter/jupyter_config.py").exists())
