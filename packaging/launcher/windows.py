"""Windows has no exec, so there the launcher stays between Jupyter and the JVM."""

import os
import signal
import subprocess
import sys
import threading


def run(line: list[str], is_kernel: bool) -> int:
    # The console sends Ctrl-C to the JVM too, which decides what comes of it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    if is_kernel and (jupyter := os.environ.get("JPY_PARENT_PID", "")).isdecimal():
        threading.Thread(target=exit_after, args=[int(jupyter)], daemon=True).start()
    return subprocess.call(line)


def exit_after(process_handle: int) -> None:
    """The kernel cannot use Jupyter's handle. It watches its direct parent, and ends when this process does."""
    if sys.platform == "win32":
        import _winapi

        _winapi.WaitForSingleObject(process_handle, _winapi.INFINITE)
        os._exit(1)
