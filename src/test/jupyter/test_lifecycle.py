"""The kernel's process: signatures, heartbeat, restart and shutdown."""

from unittest import TestCase

from jupyter_client.session import Session

from client import GIVE_UP_SECONDS, Kernel


class LifecycleTest(TestCase):
    def setUp(self):
        self.kernel = Kernel()
        self.addCleanup(self.kernel.close)

    def test_only_a_request_that_is_signed_with_the_key_runs(self):
        client = self.kernel.client
        self.assertTrue(client.session.key)
        for key, code in (b"another key", "$wrong = 1;"), (b"", "$unsigned = 1;"), (client.session.key, "$signed = 1;"):
            Session(key=key).send(client.shell_channel.socket, "execute_request", {"code": code, "silent": False})
        self.assertEqual(list(self.kernel.run("1").rows), ["$signed"])

    def test_the_heartbeat_is_echoed_while_a_cell_runs(self):
        self.kernel.wait_for(self.kernel.client.execute("echo 'busy'; while (true) {}"), "stream")
        with self.kernel.manager.connect_hb() as heart:
            heart.send(b"ping")
            self.assertTrue(heart.poll(GIVE_UP_SECONDS * 1000))
            self.assertEqual(heart.recv(), b"ping")

    def test_a_restart_forgets_everything(self):
        self.kernel.run("$a = 1;")
        self.kernel.manager.restart_kernel()
        self.kernel.client.wait_for_ready(GIVE_UP_SECONDS)
        cell = self.kernel.run("isset($a)")
        self.assertEqual((cell.result, cell.reply["execution_count"]), ("bool(false)", 1))

    def test_a_shutdown_is_answered_and_ends_even_a_busy_kernel(self):
        self.kernel.wait_for(self.kernel.client.execute("echo 'busy'; while (true) {}"), "stream")
        reply = self.kernel.client.shutdown(reply=True, timeout=GIVE_UP_SECONDS)
        self.assertEqual(reply["content"], {"status": "ok", "restart": False})
        self.assertEqual(self.kernel.manager.provisioner.process.wait(GIVE_UP_SECONDS), 0)
