"""The installed kernel, driven through jupyter_client."""

import re
from dataclasses import dataclass
from unittest import TestCase

from jupyter_client.manager import KernelManager, start_new_kernel

from table import Row, rows_of

GIVE_UP_SECONDS = 120


@dataclass
class Cell:
    """An execute_reply's content, and the messages that were published for the request."""

    reply: dict
    messages: list[dict]

    @property
    def status(self) -> str:
        return self.reply["status"]

    @property
    def types(self) -> list[str]:
        return [message["msg_type"] for message in self.messages]

    @property
    def stdout(self) -> str:
        return "".join(part["text"] for part in self.all("stream") if part["name"] == "stdout")

    @property
    def stderr(self) -> str:
        return "".join(part["text"] for part in self.all("stream") if part["name"] == "stderr")

    @property
    def result(self) -> str:
        [result] = self.all("execute_result")
        return result["data"]["text/plain"]

    @property
    def traceback(self) -> str:
        """The error as a user reads it, without its colours."""
        [error] = self.all("error")
        return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error["traceback"]))

    @property
    def table(self) -> dict[str, str]:
        """The forms of the last display, by MIME type."""
        return self.all("display_data")[-1]["data"]

    @property
    def rows(self) -> dict[str, Row]:
        return rows_of(self.table["text/html"])

    def all(self, message_type: str) -> list[dict]:
        return [message["content"] for message in self.messages if message["msg_type"] == message_type]


class Kernel:
    """A running kernel and a client that is connected to it."""

    def __init__(self) -> None:
        self.manager, self.client = start_new_kernel(kernel_name="zvalbook", startup_timeout=GIVE_UP_SECONDS)

    def run(self, code: str, **options: object) -> Cell:
        return self.finish(self.client.execute(code, **{"allow_stdin": False, "stop_on_error": False} | options))

    def finish(self, request: str) -> Cell:
        """Waits for the end of an execution. Its messages are those that `wait_for` has not taken."""
        messages = []
        while (message := self._published(request))["content"].get("execution_state") != "idle":
            if message["msg_type"] not in ("status", "execute_input"):
                messages.append(message)
        return Cell(self.reply(request), messages)

    def wait_for(self, request: str, message_type: str) -> dict:
        while (message := self._published(request))["msg_type"] != message_type:
            pass
        return message["content"]

    def reply(self, request: str) -> dict:
        while (message := self.client.get_shell_msg(timeout=GIVE_UP_SECONDS))["parent_header"]["msg_id"] != request:
            pass
        return message["content"]

    def prompt(self) -> str:
        return self.client.get_stdin_msg(timeout=GIVE_UP_SECONDS)["content"]["prompt"]

    def close(self) -> None:
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()

    def _published(self, request: str) -> dict:
        while True:
            message = self.client.get_iopub_msg(timeout=GIVE_UP_SECONDS)
            if message["parent_header"].get("msg_id") == request:
                return message


class LaunchedKernel(Kernel):
    def __init__(self, manager: KernelManager, **launch: object) -> None:
        self.manager = manager
        manager.start_kernel(**launch)
        self.client = manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(GIVE_UP_SECONDS)


class SharedKernelTest(TestCase):
    """One kernel serves all the tests of a class, and each gets a fresh VM in it."""

    kernel: Kernel

    @classmethod
    def setUpClass(cls) -> None:
        cls.kernel = Kernel()
        cls.addClassCleanup(cls.kernel.close)

    def setUp(self) -> None:
        self.succeed("%reset\n%memory on")

    def succeed(self, code: str, **options: object) -> Cell:
        cell = self.kernel.run(code, **options)
        self.assertEqual(cell.status, "ok", cell.reply)
        return cell
