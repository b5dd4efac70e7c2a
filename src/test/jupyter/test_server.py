"""Output through a real jupyter_server, which discards whatever exceeds its default limits."""

import json
import socket
import subprocess
import sys
import time
import uuid
from tempfile import TemporaryDirectory
from unittest import TestCase
from urllib.error import URLError
from urllib.request import Request, urlopen

import websocket
from client import GIVE_UP_SECONDS, Cell


class ServerTest(TestCase):
    @classmethod
    def setUpClass(cls):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        cls.address, cls.token = f"127.0.0.1:{port}/api/kernels", uuid.uuid4().hex
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyter_server", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
            + ["--ServerApp.port_retries=0", f"--IdentityProvider.token={cls.token}"],
            cwd=cls.enterClassContext(TemporaryDirectory()),
            stderr=subprocess.DEVNULL,
        )
        cls.addClassCleanup(server.wait)
        cls.addClassCleanup(server.terminate)
        cls.kernel = cls.start_kernel()
        url = f"ws://{cls.address}/{cls.kernel}/channels?token={cls.token}"
        cls.channels = websocket.create_connection(url, timeout=GIVE_UP_SECONDS, skip_utf8_validation=True)
        cls.addClassCleanup(cls.channels.close)

    @classmethod
    def post(cls, path, body):
        with urlopen(Request(f"http://{cls.address}{path}?token={cls.token}", json.dumps(body).encode())) as answer:
            return answer.read()

    @classmethod
    def start_kernel(cls):
        for _ in range(GIVE_UP_SECONDS):
            try:
                return json.loads(cls.post("", {"name": "zvalbook"}))["id"]
            except URLError:
                time.sleep(1)
        raise TimeoutError("the server did not start")

    def submit(self, code):
        request = uuid.uuid4().hex
        header = {"msg_id": request, "msg_type": "execute_request", "session": "test", "version": "5.3"}
        content = {"code": code, "stop_on_error": False}
        self.channels.send(
            json.dumps({"channel": "shell", "header": header, "parent_header": {}, "metadata": {}, "content": content})
        )
        return request

    def published(self, request):
        while True:
            message = json.loads(self.channels.recv())
            if message["channel"] == "iopub" and message["parent_header"].get("msg_id") == request:
                if message["content"].get("execution_state") == "idle":
                    return
                yield message

    def finish(self, request):
        return Cell({}, list(self.published(request)))

    def assert_whole(self, cell, stdout, stderr=""):
        self.assertEqual(cell.stderr[:200], stderr[:200])
        self.assertTrue(cell.stdout == stdout and cell.stderr == stderr)
        self.assertIn("heap in use", cell.table["text/plain"])

    def test_text_that_json_makes_longer_arrives(self):
        self.assert_whole(self.finish(self.submit('echo str_repeat("\\0", 600000);')), "\0" * 600_000)

    def test_consecutive_cells_arrive_with_both_streams_and_any_bytes(self):
        quoted = self.submit('echo str_repeat("\\"a\\"\\n", 475000);')
        mixed = self.submit('echo str_repeat("\\xff", 1000000); fwrite(STDERR, str_repeat("é😀", 150000));')
        self.assert_whole(self.finish(quoted), '"a"\n' * 475_000)
        self.assert_whole(self.finish(mixed), "\ufffd" * 1_000_000, "é😀" * 150_000)

    def test_many_displays_between_text_arrive(self):
        code = "for ($i = 0; $i < 1000; $i++) { echo 'o'; fwrite(STDERR, 'e'); display_html('x'); }"
        cell = self.finish(self.submit(code))
        self.assert_whole(cell, "o" * 1000, "e" * 1000)
        self.assertEqual(len(cell.all("display_data")), 1001)

    def assert_first_and_last_lines(self, cell):
        numbers = [int(line) for line in cell.stdout.splitlines()]
        self.assertEqual(numbers[:100], list(range(100)))
        self.assertEqual(numbers[100:], list(range(numbers[100], numbers[100] + 20)))
        self.assertIn(f"[… {numbers[100] - 100:,} lines left out …]", cell.stderr)
        self.assertIn("heap in use", cell.table["text/plain"])

    def test_too_many_lines_leave_two_megabytes_and_the_last_whatever_the_pauses(self):
        whole = "".join(f"{number}\n" for number in range(500_000))
        for pause in (0, 2):
            code = f'for ($i = 0; $i < 500000; $i++) {{ echo "$i\\n"; if ($i == 5000) sleep({pause}); }}'
            cell = self.finish(self.submit(code))
            self.assertTrue(cell.stdout == whole[:2_000_000] + whole[-20 * 7 :])
            self.assertIn("lines left out", cell.stderr)

    def test_a_slow_loop_stays_in_sight(self):
        messages = self.published(self.submit('for ($i = 0; ; $i++) { echo "$i\\n"; usleep(5000); }'))
        next(message for message in messages if "300\n" in message["content"].get("text", ""))
        self.post(f"/{self.kernel}/interrupt", {})
        self.assertIn("heap in use", Cell({}, list(messages)).table["text/plain"])

    def test_an_endless_loop_leaves_its_first_and_last_lines(self):
        messages = self.published(self.submit('for ($i = 0; ; $i++) echo "$i\\n";'))
        first = next(message for message in messages if message["msg_type"] == "stream")
        self.post(f"/{self.kernel}/interrupt", {})
        self.assert_first_and_last_lines(Cell({}, [first, *messages]))

    def test_held_lines_arrive_while_the_cell_waits(self):
        messages = self.published(self.submit('echo str_repeat("a\\n", 5000), "end"; sleep(600);'))
        next(message for message in messages if message["content"].get("text", "").endswith("end"))
        self.post(f"/{self.kernel}/interrupt", {})
        self.assertEqual(Cell({}, list(messages)).stderr, "")

    def test_an_interrupt_ends_the_wait_and_says_that_text_is_missing(self):
        messages = self.published(self.submit('echo str_repeat("\\0", 2000000);'))
        # The first 10,000 characters leave while the cell still runs.
        next(message for message in messages if len(message["content"].get("text", "")) > 10_000)
        self.post(f"/{self.kernel}/interrupt", {})
        cell = Cell({}, list(messages))
        self.assertEqual(cell.stderr, "\n[Output cut: interrupted before all was sent.]\n")
        self.assertIn("heap in use", cell.table["text/plain"])
