"""The class-data archives, which make the JVM start sooner. One fits one JVM and one jar, so none can be shipped."""

import os
import sys
import time
from contextlib import suppress

import cache

EXTENSION = ".jsa"
KEPT = 4
RETRY_SECONDS = 600
LEFTOVER_SECONDS = 86400


def path_for(java: str, jar: str) -> str | None:
    name = cache.path_of("archives", cache.stamp(java), cache.stamp(jar))
    return name and name + EXTENSION


def use(archive: str) -> bool:
    """Tells whether it is there, and marks it as one to keep. The jar gives an archive its name only when it is whole."""
    with suppress(OSError):
        os.utime(archive)
    return os.path.isfile(archive)


def make_in_background(archive: str, line: list[str]) -> None:
    """Where the cache cannot be written, there is no archive and the JVM only starts more slowly."""
    folder = os.path.dirname(archive)
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
        # Of all the launchers in one period, one can create this file. So a maker that failed or was killed leaves no
        # lock to break, and one that always fails is not started with every kernel.
        with open(f"{archive}.{int(time.time() // RETRY_SECONDS)}.log", "xb") as log:
            start_detached(line, folder, log.fileno())
        tidy(folder)


def start_detached(line: list[str], folder: str, log: int) -> None:
    """Out of reach of what ends the kernel. Its priority is only a little lower, or a busy machine would starve it."""
    import subprocess

    null = subprocess.DEVNULL
    if sys.platform == "win32":
        how = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        subprocess.Popen(line, cwd=folder, stdin=null, stdout=log, stderr=log, creationflags=how)
    else:
        # The shell exits at once. A direct child would become the kernel's, which never reaps it.
        subprocess.call(
            ["/bin/sh", "-c", '"$@" &', "sh", *line],
            cwd=folder,
            stdin=null,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=lambda: os.nice(3),
        )


def tidy(folder: str) -> None:
    """Makes room for one more: removes the archives that were used longest ago, and what old attempts have left."""
    with os.scandir(folder) as entries:
        ours = [entry for entry in entries if entry.name.startswith("zvalbook-")]
    ours.sort(key=lambda entry: entry.stat().st_mtime, reverse=True)
    whole = [entry for entry in ours if entry.name.endswith(EXTENSION)]
    long_ago = time.time() - LEFTOVER_SECONDS
    leftovers = [entry for entry in ours if entry not in whole and entry.stat().st_mtime < long_ago]
    for entry in whole[KEPT - 1 :] + leftovers:
        with suppress(OSError):
            os.chmod(entry, 0o644)  # The JVM makes an archive read-only, and Windows removes no such file.
            os.remove(entry)
