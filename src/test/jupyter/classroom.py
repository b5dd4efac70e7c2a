"""Runs the tour for a class at once under the JupyterHub recipe, on loopback, and prints the memory that it took.

Usage: python classroom.py [STUDENTS], in an environment with the packages of docs/classroom.md and psutil.
The recipe's Unix accounts are replaced: every server runs as this user, in a temporary home.
"""

import json
import os
import secrets
import socket
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import psutil
import requests
import websocket
from jupyter_client.session import Session

from test_notebooks import with_streams_joined

ROOT = Path(__file__).resolve().parents[3]
GIVE_UP_SECONDS = 600
OUTPUT_TYPES = ("stream", "display_data", "execute_result", "error")
RUNAWAY = "$kept = 7; for ($all = []; true;) { $all[] = [new stdClass]; }"

CONFIG = """
load_subconfig({recipe!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.environment["ZVALBOOK_CACHE"] = {cache!r}
c.Spawner.args.append("--allow-root")
c.JupyterHub.services = [dict(name="check", api_token={token!r})]
c.JupyterHub.load_roles = [
    dict(name="check", services=["check"], scopes=["admin:users", "admin:servers", "access:servers"])
]
"""


def wait_until(condition, what):
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(1)


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Hub:
    def __init__(self, folder):
        ports = free_ports(3)
        token = secrets.token_hex(16)
        self.address = f"127.0.0.1:{ports[0]}"
        self.headers = {"Authorization": f"token {token}"}
        self.log = folder / "hub.log"
        shared = {"ZVALBOOK_CACHE": str(folder / "cache"), "JDK_JAVA_OPTIONS": "-Xmx768m"}
        subprocess.run([Path(sys.executable).with_name("zvalbook"), "archive"], env=shared, check=True)
        (folder / "jupyterhub_config.py").write_text(
            CONFIG.format(
                recipe=str(ROOT / "docs/recipes/jupyterhub_config.py"),
                homes=str(folder / "{username}"),
                cache=shared["ZVALBOOK_CACHE"],
                ports=ports,
                token=token,
            )
        )
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        with self.log.open("w") as log:
            self.process = psutil.Popen(["jupyterhub"], cwd=folder, env=os.environ | {"PATH": path}, stdout=log, stderr=log)

    def is_ready(self):
        if self.process.poll() is not None:
            raise RuntimeError("JupyterHub has exited")
        return "JupyterHub is now running" in self.log.read_text()

    def call(self, method, path):
        response = requests.request(method, f"http://{self.address}{path}", headers=self.headers, timeout=GIVE_UP_SECONDS)
        response.raise_for_status()
        return response

    def start_server(self, name):
        user = f"/hub/api/users/{name}"
        self.call("POST", user)
        self.call("POST", f"{user}/server")
        wait_until(lambda: self.call("GET", user).json()["server"], f"{name} got no server")

    def processes_of(self, word):
        return [child for child in self.process.children(recursive=True) if word in " ".join(child.cmdline())]

    def close(self):
        processes = [self.process, *self.process.children(recursive=True)]
        self.process.terminate()
        for straggler in psutil.wait_procs(processes, timeout=60)[1]:
            with suppress(psutil.NoSuchProcess):
                straggler.kill()


@contextmanager
def running_hub():
    with TemporaryDirectory() as folder:
        hub = Hub(Path(folder))
        try:
            wait_until(hub.is_ready, "JupyterHub did not start")
            yield hub
        except Exception:
            print(hub.log.read_text()[-5000:], file=sys.stderr)
            raise
        finally:
            hub.close()


class Student:
    """A new kernel of the default kind, reached through the Hub's proxy as a browser reaches it."""

    def __init__(self, hub, name):
        kernel = hub.call("POST", f"/user/{name}/api/kernels").json()["id"]
        self.session = Session()
        self.socket = websocket.create_connection(
            f"ws://{hub.address}/user/{name}/api/kernels/{kernel}/channels", header=hub.headers, timeout=GIVE_UP_SECONDS
        )

    def run(self, code):
        request = self.session.msg("execute_request", {"code": code, "stop_on_error": False})
        self.socket.send(json.dumps(request | {"channel": "shell"}, default=str))
        outputs = []
        while True:
            message = json.loads(self.socket.recv())
            if message["parent_header"].get("msg_id") == request["msg_id"]:
                if message["msg_type"] in OUTPUT_TYPES:
                    outputs.append(nbformat.v4.output_from_msg(message))
                elif message["content"].get("execution_state") == "idle":
                    return with_streams_joined(outputs)

    def follow(self, cells):
        for cell in cells:
            if (outputs := self.run(cell.source)) != cell.outputs:
                raise AssertionError(f"{cell.source}\ngave {outputs}\nnot {cell.outputs}")


def print_memory(title, processes):
    """PSS divides shared pages among their users, so it adds up to what the machine needs."""
    sizes = [process.memory_full_info() for process in processes]
    pss = [size.pss / 2**20 for size in sizes]
    rss = statistics.mean(size.rss / 2**20 for size in sizes)
    print(f"{title}: {len(pss)} × {statistics.mean(pss):.0f} MiB PSS, largest {max(pss):.0f}; mean RSS {rss:.0f}")


def main(count):
    tour = nbformat.read(ROOT / "notebooks/tour.ipynb", as_version=4)
    cells = [cell for cell in tour.cells if cell.cell_type == "code"]
    with running_hub() as hub, ThreadPoolExecutor(count) as pool:
        start = time.monotonic()
        names = [f"student{number}" for number in range(count)]
        list(pool.map(hub.start_server, names))
        students = list(pool.map(lambda name: Student(hub, name), names))
        ready = time.monotonic()
        list(pool.map(lambda student: student.follow(cells), students))
        print(f"{count} students each got the saved outputs of {len(cells)} cells")
        print(f"Starting took {ready - start:.0f} s, and the tour {time.monotonic() - ready:.0f} s")
        kernels = hub.processes_of("zvalbook.jar")
        if len({kernel.net_connections()[0].laddr.ip for kernel in kernels}) != count:
            raise AssertionError("the students' kernels do not have an address each")
        print_memory("Kernels", kernels)
        print_memory("Servers", hub.processes_of("jupyterhub-singleuser"))
        print_memory("Hub and proxy", [hub.process, *hub.processes_of("configurable-http-proxy")])

        if "Allowed memory size" not in str(students[0].run(RUNAWAY)):
            raise AssertionError("a runaway cell did not end at memory_limit")
        if students[0].run("unset($all); echo $kept;")[0].get("text") != "7":
            raise AssertionError("a runaway cell cost the variables")
        print_memory("Kernels, after one has reached memory_limit", hub.processes_of("zvalbook.jar"))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
