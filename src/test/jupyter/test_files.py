"""No cell, magic or shutdown loses a file, and no wait at one costs the kernel."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

from client import GIVE_UP_SECONDS, LaunchedKernel
from jupyter_client.manager import KernelManager

ZEND = Path(__file__).parent.parent / "oracle" / "zend"

LOGGER = """
class Logger {
    public $lines = [];
    function __destruct() { file_put_contents('log', $this->lines, FILE_APPEND); echo 'flushed'; }
}
$logger = new Logger;
$logger->lines[] = 'destructor';
register_shutdown_function(fn () => file_put_contents('log', 'shutdown '));
"""


class FolderTest(TestCase):
    """A kernel whose working directory is an empty folder, and which finds real PHP."""

    def setUp(self):
        self.folder = Path(self.enterContext(TemporaryDirectory()))
        php = Path(subprocess.check_output([ZEND, "path"], text=True).strip())
        path = f"{php.parent}{os.pathsep}{os.environ['PATH']}"
        manager = KernelManager(kernel_name="zvalbook")
        self.kernel = LaunchedKernel(manager, cwd=str(self.folder), env=os.environ | {"PATH": path})
        self.addCleanup(self.kernel.close)

    def view(self, code):
        return self.kernel.run(code).table["text/plain"]


class MagicsTest(FolderTest):
    def test_versions_changes_no_file_and_says_what_it_lacked(self):
        (self.folder / "results.csv").write_text("a,b")
        self.kernel.run("$csv = 'c,d'; function total() {}")
        self.assertIn("the notebook's $csv", self.view("%%versions\nfile_put_contents('results.csv', $csv);"))
        self.assertIn("Output: the same", self.view("%%versions\nvar_dump(mkdir('d'));"))
        self.assertNotIn("the same", self.view("%%versions\necho total();"))
        self.assertEqual(os.listdir(self.folder), ["results.csv"])
        self.assertEqual((self.folder / "results.csv").read_text(), "a,b")

    def test_verify_changes_no_file_and_claims_only_what_it_compared(self):
        self.kernel.run("file_put_contents('keep.txt', 'once', FILE_APPEND); echo file_get_contents('keep.txt');")
        self.kernel.run("if (extension_loaded('gmp')) unlink('keep.txt');")
        verdict = self.view("%verify")
        self.assertRegex(verdict, "In 1 cell, .* confirms 1 output, .* with no difference")
        self.assertIn("Nothing from In[2] on was compared: php was stopped because it called unlink", verdict)
        self.assertEqual((self.folder / "keep.txt").read_text(), "once")


class PipeTest(FolderTest):
    def test_an_interrupted_open_keeps_the_kernel_and_leaves_the_pipe_to_the_next(self):
        os.mkfifo(self.folder / "pipe")
        request = self.kernel.client.execute("$kept = 1; echo 'opening'; fopen('pipe', 'r');", stop_on_error=False)
        self.kernel.wait_for(request, "stream")
        self.kernel.manager.interrupt_kernel()
        self.assertEqual(self.kernel.finish(request).reply["ename"], "Interrupted")

        request = self.kernel.client.execute("echo $kept, file_get_contents('pipe');")
        (self.folder / "pipe").write_text(" through")
        self.assertEqual(self.kernel.finish(request).stdout, "1 through")


class EndingTest(FolderTest):
    def assert_flushed(self):
        self.assertEqual((self.folder / "log").read_text(), "shutdown destructor")

    def test_reset_flushes_a_logger_and_folds_what_it_prints(self):
        self.kernel.run(LOGGER)
        cell = self.kernel.run("%reset")
        self.assert_flushed()
        note = cell.all("display_data")[0]["data"]
        self.assertEqual(note["text/plain"], "The old VM printed 1 line as it ended.\n    flushed")
        self.assertIn("<details>", note["text/html"])
        self.assertEqual(cell.stdout, "")

    def test_a_restart_flushes_a_logger_while_a_cell_runs(self):
        self.kernel.run(LOGGER)
        self.kernel.wait_for(self.kernel.client.execute("while (true) { echo '.'; usleep(1000); }"), "stream")
        self.kernel.manager.restart_kernel()
        self.assert_flushed()

    def test_a_shutdown_flushes_a_logger_despite_a_destructor_that_loops(self):
        self.kernel.run(LOGGER + "$stuck = new class { function __destruct() { while (true); } };")
        self.kernel.client.shutdown()
        self.assertEqual(self.kernel.manager.provisioner.process.wait(GIVE_UP_SECONDS), 0)
        self.assert_flushed()

    def test_sigterm_flushes_a_logger(self):
        self.kernel.run(LOGGER)
        self.kernel.manager.provisioner.process.terminate()
        self.kernel.manager.provisioner.process.wait(GIVE_UP_SECONDS)
        self.assert_flushed()


class OrphanTest(TestCase):
    def test_the_death_of_jupyter_flushes_a_logger(self):
        folder = Path(self.enterContext(TemporaryDirectory()))
        parent = "import os, sys, client; client.Kernel().run(sys.argv[1]); os._exit(0)"
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent.resolve())}
        # The kernel inherits the pipe, so this returns when the kernel has ended.
        subprocess.check_output(
            [sys.executable, "-c", parent, LOGGER], cwd=folder, env=environment, timeout=GIVE_UP_SECONDS
        )
        self.assertEqual((folder / "log").read_text(), "shutdown destructor")
