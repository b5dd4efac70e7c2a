"""What the tests of the packages share: a user with an empty home, and an environment with the wheel in it."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[3]
VERSION = ElementTree.parse(ROOT / "pom.xml").findtext("{*}version")
WHEEL = ROOT / f"target/dist/zvalbook-{VERSION}-py3-none-any.whl"
JAVA_HOME = Path(shutil.which("java")).resolve().parents[1]
GIVE_UP_SECONDS = 600


class User:
    """Has nothing but a home, outside the checkout and with an awkward name: no Java, no PATH and the C locale."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.variables = {"HOME": str(home), "PATH": str(home / "bin"), "LC_ALL": "C"}

    def attempt(self, *command: object, **variables: object) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [str(word) for word in command],
            cwd=self.home,
            env=self.variables | {name: str(value) for name, value in variables.items()},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=GIVE_UP_SECONDS,
            check=False,
        )

    def run(self, *command: object, **variables: object) -> str:
        result = self.attempt(*command, **variables)
        if result.returncode:
            raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def pip(self, python: Path | str, *arguments: object) -> None:
        self.run(python, "-m", "pip", "--isolated", "--disable-pip-version-check", *arguments)

    def new_venv(self) -> Path:
        """It sees the modules of the Jupyter that runs the tests, but not its kernels or its configuration."""
        venv = self.home / "my venv"
        self.run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
        return venv

    def follow_tour(self, python: Path | str, tour: Path, **variables: object) -> None:
        """Every output must be the saved one."""
        tests = ROOT / "src/test/jupyter"
        self.run(python, "-B", Path(__file__).with_name("follow.py"), tour, PYTHONPATH=tests, **variables)

    def archives(self) -> list[Path]:
        return sorted(self.home.glob(".cache/zvalbook/archives/*.jsa"))

    def await_archive(self) -> None:
        """The maker writes nothing until it ends."""

        def report() -> str:
            return "".join(log.read_text(encoding="utf-8") for log in self.home.glob(".cache/zvalbook/archives/*.log"))

        wait_until(report, "the first kernel started no maker of an archive")
        if not self.archives():
            raise AssertionError(report())


def new_user(add_cleanup: Callable[..., None]) -> User:
    folder = TemporaryDirectory(prefix="Zoë's home ")
    add_cleanup(folder.cleanup)
    return User(Path(folder.name).resolve())


class UserTest(TestCase):
    def setUp(self) -> None:
        self.user = new_user(self.addCleanup)


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.1)


def files_in(folder: Path) -> dict[Path, int]:
    """With the time at which each was last written."""
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return {path.relative_to(folder): path.lstat().st_mtime_ns for path in paths}


def write_script(path: Path, body: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
    path.chmod(0o755)
    return path
