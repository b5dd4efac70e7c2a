"""Breakpoints, through the requests that JupyterLab sends."""

import tempfile
from pathlib import Path
from unittest import TestCase

from client import GIVE_UP_SECONDS, Kernel

SHARING = """function add($list) {
    $list[] = 4;
    return $list;
}
$a = range(1, 3);
echo 'before';
$b = add($a);
"""


class DebuggerTest(TestCase):
    def setUp(self):
        self.kernel = Kernel()
        self.addCleanup(self.kernel.close)
        self.printed = ""
        self.attach()

    def attach(self):
        self.ask("initialize", clientID="test")
        self.ask("attach")

    def send(self, command, **arguments):
        client = self.kernel.client
        content = {"type": "request", "seq": 1, "command": command, "arguments": arguments}
        client.control_channel.send(client.session.msg("debug_request", content))
        return client.get_control_msg(timeout=GIVE_UP_SECONDS)["content"]

    def ask(self, command, **arguments):
        response = self.send(command, **arguments)
        self.assertTrue(response["success"], response)
        return response["body"]

    def break_at(self, code, *lines, **options):
        path = self.ask("dumpCell", code=code)["sourcePath"]
        wanted = [{"line": line} | options for line in lines]
        return self.ask("setBreakpoints", source={"path": path}, breakpoints=wanted)["breakpoints"]

    def stop(self):
        """Waits for the next stop, and keeps what is printed before it."""
        while True:
            content = self.kernel.client.get_iopub_msg(timeout=GIVE_UP_SECONDS)["content"]
            self.printed += content.get("text", "")
            if content.get("event") == "stopped":
                return content["body"]

    def frames(self):
        return self.ask("stackTrace", threadId=1)["stackFrames"]

    def stack(self):
        return [(frame["name"], frame["line"]) for frame in self.frames()]

    def step(self, command):
        self.ask(command, threadId=1)
        self.assertEqual(self.stop()["reason"], "step")
        return self.stack()

    def variables(self, frame):
        scope = self.ask("scopes", frameId=self.frames()[frame]["id"])["scopes"][0]
        listed = self.ask("variables", variablesReference=scope["variablesReference"])["variables"]
        return {variable["name"]: variable for variable in listed}

    def evaluate(self, expression):
        return self.ask("evaluate", expression=expression, frameId=self.frames()[0]["id"], context="repl")["result"]

    def test_a_session_shows_an_array_being_separated(self):
        [placed] = self.break_at(SHARING, 7)
        request = self.kernel.client.execute(SHARING)
        self.assertEqual((self.stop()["reason"], self.printed), ("breakpoint", "before"))
        self.assertEqual(self.ask("debugInfo")["stoppedThreads"], [1])
        self.assertEqual(self.frames()[0]["source"]["path"], placed["source"]["path"])

        self.assertEqual(self.step("stepIn"), [("add()", 2), ("{main}", 7)])
        self.assertIn("rc 2 · 216 B", self.variables(0)["$list"]["value"])
        self.assertIn("$list in add()", self.evaluate("%why $list"))
        view = self.ask("richInspectVariables", variableName="$list", frameId=self.frames()[0]["id"])
        self.assertIn("zend_array", view["data"]["text/html"])

        self.assertEqual(self.step("next"), [("add()", 3), ("{main}", 7)])
        self.assertIn("rc 1 · 216 B", self.variables(1)["$a"]["value"])
        elements = self.ask("variables", variablesReference=self.variables(0)["$list"]["variablesReference"])
        self.assertEqual(len(elements["variables"]), 4)

        self.assertEqual(self.step("stepOut"), [("{main}", 7)])
        self.ask("continue", threadId=1)
        self.assertEqual(list(self.kernel.finish(request).rows), ["$a", "$b"])
        self.assertEqual(self.ask("debugInfo")["stoppedThreads"], [])

    def test_a_condition_is_evaluated_or_refused(self):
        code = "%memory off\r\nfor ($i = 0; $i < 9; $i++) {\r\n    $sum = $i;\r\n}"
        [refused] = self.break_at(code, 3, condition="$i++")
        self.assertFalse(refused["verified"])
        self.assertIn("could change memory", refused["message"])

        self.break_at(code, 3, condition="$i * $i > 40")
        self.kernel.client.execute(code)
        self.stop()
        self.assertEqual(self.evaluate("$i").strip(), "int(7)")
        self.assertIn("could change memory", self.send("evaluate", expression="$i = 0")["message"])

    def test_an_included_file_has_breakpoints_and_a_source(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "é.php").resolve()
            file.write_text("<?php\n$x = 'é';\n$y = 2;\n", encoding="utf-8")
            self.ask("setBreakpoints", source={"path": str(file)}, breakpoints=[{"line": 3}])
            self.kernel.client.execute(f"include '{file}';")
            self.stop()
            self.assertEqual(self.stack(), [("é.php", 3), ("{main}", 1)])
            self.assertIn("'é'", self.ask("source", source=self.frames()[0]["source"])["content"])
            self.assertEqual([module["path"] for module in self.ask("modules")["modules"]], [str(file)])

    def test_an_uncaught_exception_stops_where_it_is_thrown(self):
        self.ask("setExceptionBreakpoints", filters=["uncaught"])
        request = self.kernel.client.execute("function f($n) {\n return 1 % $n;\n}\nf(0);")
        self.assertEqual(self.stop()["text"], "DivisionByZeroError: Modulo by zero")
        self.assertEqual(list(self.variables(0)), ["thrown", "$n"])
        self.ask("continue", threadId=1)
        self.assertEqual(self.kernel.finish(request).reply["ename"], "DivisionByZeroError")

    def test_a_hot_loop_is_paused_and_interrupted(self):
        request = self.kernel.client.execute("for ($i = 0; ; $i++) {\n if ($i == 1000000) echo 'hot';\n}")
        self.kernel.wait_for(request, "stream")
        self.ask("pause", threadId=1)
        self.assertEqual(self.stop()["reason"], "pause")
        self.kernel.manager.interrupt_kernel()
        self.assertIn("Interrupted", self.kernel.finish(request).traceback)
        self.assertEqual(self.kernel.run("$i >= 1000000").result, "bool(true)")

    def test_a_restart_works_at_a_stop(self):
        for _ in range(2):
            self.break_at(SHARING, 2)
            self.kernel.client.execute(SHARING)
            self.stop()
            self.kernel.manager.restart_kernel()
            self.kernel.client.wait_for_ready(GIVE_UP_SECONDS)
            self.assertEqual(self.kernel.run("isset($a)").result, "bool(false)")
            self.attach()

    def test_a_shutdown_works_at_a_stop(self):
        self.break_at(SHARING, 2)
        self.kernel.client.execute(SHARING)
        self.stop()
        self.kernel.client.shutdown(reply=True, timeout=GIVE_UP_SECONDS)
        self.assertEqual(self.kernel.manager.provisioner.process.wait(GIVE_UP_SECONDS), 0)
