"""The kernel as Jupyter starts it: encrypted, in an awkward place, and with nothing to say on standard error."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from unittest import TestCase

from jupyter_client.kernelspec import KernelSpecManager, get_kernel_spec
from jupyter_client.manager import KernelManager

from client import GIVE_UP_SECONDS, Kernel, LaunchedKernel


class LaunchTest(TestCase):
    def launch(self, manager: KernelManager, **launch: object) -> Kernel:
        kernel = LaunchedKernel(manager, **launch)
        self.addCleanup(kernel.close)
        return kernel

    def test_a_server_that_requires_encryption_gets_it(self):
        kernel = self.launch(KernelManager(kernel_name="zvalbook", transport_encryption="required"))
        self.assertIn("curve_secretkey", kernel.manager.get_connection_info())
        request = kernel.client.execute("echo readline('name?');", allow_stdin=True)
        self.assertEqual(kernel.prompt(), "name?")
        kernel.client.input("é")
        self.assertEqual(kernel.finish(request).stdout, "é")
        with kernel.manager.connect_hb() as heart:
            heart.send(b"ping")
            self.assertTrue(heart.poll(GIVE_UP_SECONDS * 1000))
        kernel.manager.restart_kernel()
        kernel.client.wait_for_ready(GIVE_UP_SECONDS)
        self.assertEqual(kernel.run("1 + 1").result, "int(2)")

    def test_accents_and_spaces_in_every_path_under_the_c_locale(self):
        place = Path(self.enterContext(TemporaryDirectory(prefix="Zoë's cours d'été ")))
        shutil.copytree(get_kernel_spec("zvalbook").resource_dir, place / "zvalbook")
        (place / "leçon 1.php").write_text("<?php echo basename(__FILE__);", encoding="utf-8")
        manager = KernelManager(
            kernel_name="zvalbook",
            kernel_spec_manager=KernelSpecManager(kernel_dirs=[str(place)]),
            connection_file=str(place / "connexion é.json"),
        )
        kernel = self.launch(manager, cwd=str(place), env=os.environ | {"LC_ALL": "C"})
        self.assertEqual(kernel.run("include 'leçon 1.php';").stdout, "leçon 1.php")

    def test_the_jvm_prints_no_warning(self):
        log = self.enterContext(TemporaryFile())
        kernel = self.launch(KernelManager(kernel_name="zvalbook"), stdout=log, stderr=log)
        self.assertEqual(kernel.run("preg_match('/(é)/u', 'é', $found);\n%graph").status, "ok")
        kernel.close()
        log.seek(0)
        self.assertEqual(log.read(), b"")


class ArchiveTest(TestCase):
    def setUp(self):
        self.place = Path(self.enterContext(TemporaryDirectory()))
        self.script = self.place / "hello.php"
        self.script.write_text("<?php echo 'hello';")
        self.spec = get_kernel_spec("zvalbook")

    def run_script(self, directory: Path, *flags: str) -> bytes:
        java = [word.replace("{resource_dir}", str(directory)) for word in self.spec.argv[:-2]]
        return subprocess.check_output([*java[:-2], *flags, *java[-2:], "run", self.script], stderr=subprocess.STDOUT)

    def test_the_installed_archive_is_used(self):
        loaded = self.run_script(Path(self.spec.resource_dir), "-Xlog:class+load")
        self.assertIn(b" zvalbook.vm.Vm source: shared objects file", loaded)

    def test_the_launcher_runs_a_script(self):
        (self.place / "link").symlink_to(Path(self.spec.resource_dir) / "zvalbook")
        self.assertEqual(subprocess.check_output([self.place / "link", "run", self.script]), b"hello")

    def test_an_archive_that_is_stale_foreign_or_missing_goes_unmentioned(self):
        copy = shutil.copytree(self.spec.resource_dir, self.place / "copy", copy_function=shutil.copyfile)
        self.assertEqual(self.run_script(copy), b"hello")
        (copy / "zvalbook.jsa").write_bytes(b"not an archive" * 1000)
        self.assertEqual(self.run_script(copy), b"hello")
        (copy / "zvalbook.jsa").unlink()
        self.assertEqual(self.run_script(copy), b"hello")
