"""Where the launcher keeps what it can make again.

That is never the environment, which may be read-only and must be clean after an uninstall. Nor is it a temporary
folder, where another user could leave an archive, which is code.
"""

import os
import sys
import zlib


def path_of(kind: str, *facts: object) -> str | None:
    """The name, without an extension, of an entry that holds while the facts do. A user without a home has no cache."""
    root = directory()
    return root and os.path.join(root, kind, f"zvalbook-{zlib.crc32(ascii(facts).encode()):08x}")


def stamp(file: str) -> tuple[str, int, int]:
    """Changes when the file is replaced. The time is in seconds, since the layers of a container's image keep no more."""
    status = os.stat(file)
    return os.path.realpath(file), status.st_size, int(status.st_mtime)


def directory() -> str | None:
    if chosen := os.environ.get("ZVALBOOK_CACHE"):
        return os.path.abspath(chosen)
    if sys.platform == "win32":
        caches = os.environ.get("LOCALAPPDATA", "")
    elif sys.platform == "darwin":
        caches = os.path.expanduser("~/Library/Caches")
    else:
        caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(caches, "zvalbook") if os.path.isabs(caches) else None
