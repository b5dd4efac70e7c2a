"""Starts the jar: for the packaged kernels, and as the command `zvalbook`.

This folder is installed among Jupyter's data files, not in site-packages, so that a Jupyter in any Python can start
the kernels. It is on the way to every kernel, and so imports modules as slow as pathlib and subprocess only if it must.
"""

import os
import sys

# A Python other than the one that installed these files would leave bytecode that no uninstaller knows of.
sys.dont_write_bytecode = True

import archives
import runtimes

HERE = os.path.dirname(os.path.abspath(__file__))
JAR = os.path.join(HERE, "zvalbook.jar")
PREFIX = os.path.normpath(os.path.join(HERE, "..", "..", "..", ".."))
COMMANDS_THAT_RUN_PHP = ("kernel", "run", "snapshots")


def main() -> None:
    """Arguments such as -Xmx4g, before the command, are the JVM's."""
    arguments = sys.argv[1:]
    with open(os.path.join(HERE, "jvm-flags.txt"), encoding="utf-8") as file:
        flags = file.read().split()
    while arguments and arguments[0].startswith("-X"):
        flags.append(arguments.pop(0))
    command = arguments[0] if arguments else ""
    if sys.platform == "linux":
        # Here the locale decides whether Java can open a path with an accent, its own jar's included.
        os.environ["LC_ALL"] = "C.UTF-8"

    java = runtimes.find(PREFIX)
    archive = archives.path_for(java, JAR)
    if arguments == ["archive"]:
        if archive is None:
            sys.exit("zvalbook: there is no home directory for the archive; name a folder in ZVALBOOK_CACHE")
        arguments.append(archive)
    elif archive and archives.use(archive):
        flags.append(f"-XX:SharedArchiveFile={archive}")
    elif archive and command in COMMANDS_THAT_RUN_PHP:
        archives.make_in_background(archive, [java, *flags, "-jar", JAR, "archive", archive])

    line = [java, *flags, "-jar", JAR, *arguments]
    try:
        if sys.platform == "win32":
            import windows

            sys.exit(windows.run(line, is_kernel=command == "kernel"))
        os.execv(java, line)
    except OSError as error:
        sys.exit(f"zvalbook: cannot start {java}: {error.strerror}")


if __name__ == "__main__":
    main()
