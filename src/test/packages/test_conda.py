"""The conda package, built from its recipe and installed from a local channel for a user who has no Java."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from places import ROOT, VERSION, UserTest

RATTLER_BUILD = Path(os.environ["ZVALBOOK_PACKAGING"], "bin/rattler-build")


class CondaTest(UserTest):
    def tool(self, *command: object) -> None:
        """The tools keep this machine's settings and caches."""
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_one_command_gives_a_working_kernel(self):
        channel = self.enterContext(TemporaryDirectory())
        recipe = ROOT / "target/dist/conda"
        self.tool(RATTLER_BUILD, "build", "--recipe", recipe, "--output-dir", channel, "--test", "skip")
        prefix = Path(self.enterContext(TemporaryDirectory()), "environment")
        channels = ["--override-channels", "--channel", channel, "--channel", "conda-forge"]
        self.tool("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channels, "zvalbook", "nbclient")

        user = self.user
        self.assertEqual(user.run(prefix / "bin/zvalbook", "--version"), f"zvalbook {VERSION}\n")
        user.run(prefix / "bin/zvalbook", "course")
        user.follow_tour(prefix / "bin/python", user.home / "zvalbook-course/tour.ipynb")
        self.assertTrue((prefix / "share/jupyter/labextensions/zvalbook/package.json").exists())
        user.await_archive()
        (user.home / "empty.php").touch()
        loaded = user.run(prefix / "bin/zvalbook", "-Xlog:class+load", "run", "empty.php")
        self.assertIn(" zvalbook.vm.Vm source: shared objects file", loaded)

        self.tool("micromamba", "remove", "--yes", "--quiet", "--prefix", prefix, "--force", "zvalbook")
        self.assertEqual(list(prefix.rglob("*zvalbook*")), [])
