"""A JupyterHub for a class on one machine. Students sign in with their Unix accounts. See ../classroom.md."""

from pathlib import Path

c = get_config()  # JupyterHub defines this

# Put a reverse proxy with TLS in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.LocalAuthenticator.allowed_groups = {"students"}

# A whole class signs in within a minute, and their servers start slowly then.
c.Spawner.start_timeout = 600
c.Spawner.http_timeout = 600

# Without a cap, each kernel's Java heap may grow to 75% of the machine.
c.Spawner.environment = {"JDK_JAVA_OPTIONS": "-Xmx768m", "LANG": "C.UTF-8"}

# Root makes one class-data archive here. Otherwise each student's first kernel would make its own.
c.Spawner.environment["ZVALBOOK_CACHE"] = "/var/cache/zvalbook"

# Students must be able to read this file.
c.Spawner.args = [f"--config={Path(__file__).resolve().with_name('jupyter_server_config.py')}"]
