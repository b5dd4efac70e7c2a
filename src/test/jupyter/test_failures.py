"""However a cell fails, it ends clearly, gets its table and leaves earlier variables as they were."""

from client import SharedKernelTest


class FailureTest(SharedKernelTest):
    def setUp(self):
        super().setUp()
        self.succeed("$kept = strrev('tpek'); $list = [$kept];")

    def assert_intact(self, cell):
        self.assertEqual(cell.types[-1], "display_data")
        self.assertEqual((cell.rows["$kept"].refcount, cell.rows["$list"].refcount), (2, 1))
        self.assertEqual(self.succeed("echo $kept, ' ', $list[0];").stdout, "kept kept")

    def assert_failed(self, cell, message, line):
        self.assertEqual(cell.status, "error")
        self.assertIn(message, cell.reply["evalue"])
        self.assertIn(message, cell.traceback)
        self.assertIn(line, cell.traceback)
        self.assert_intact(cell)

    def test_a_syntax_error_runs_nothing(self):
        cell = self.kernel.run("$kept = 'lost';\n$b = 1 +;")
        self.assertEqual(cell.reply["ename"], "ParseError")
        self.assert_failed(cell, 'syntax error, unexpected token ";"', "$b = 1 +;")

    def test_an_uncaught_exception_points_at_its_line_in_an_earlier_cell(self):
        declared = self.succeed("function fail($held) {\n    throw new DomainException('no way');\n}")
        cell = self.kernel.run("echo 'before';\nfail($list);\necho 'after';")
        self.assertEqual((cell.reply["ename"], cell.stdout), ("DomainException", "before"))
        self.assertIn(f"In[{declared.reply['execution_count']}]", cell.traceback)
        self.assertIn(f"#0 In[{cell.reply['execution_count']}](2): fail(Array)", cell.traceback)
        self.assert_failed(cell, "no way", "throw new DomainException('no way');")

    def test_a_fatal_error_of_the_compiler(self):
        self.assert_failed(self.kernel.run("$a = 1;\nbreak;"), "'break' not in the 'loop' or 'switch' context", "break;")

    def test_exhausted_memory_cannot_be_caught(self):
        cell = self.kernel.run("""
            function hog($held) { return str_repeat($held, 100_000_000); }
            try { hog($kept); } catch (Throwable) { echo 'caught'; } finally { echo 'finally'; }""")
        self.assertEqual(cell.stdout, "")
        self.assert_failed(cell, "Allowed memory size of 134217728 bytes exhausted", "str_repeat($held")

    def test_endless_recursion_exhausts_memory(self):
        cell = self.kernel.run("function down($held) { down($held); }\ndown($list);")
        self.assert_failed(cell, "Allowed memory size", "function down")

    def test_exit_ends_the_cell_and_not_the_kernel(self):
        cell = self.kernel.run("function leave($held) { exit(3); }\necho 'before'; leave($list); echo 'after';")
        self.assertEqual(cell.stdout, "before")
        self.assertRegex(cell.traceback, "Exit.* status 3")
        self.assert_intact(cell)

    def test_an_endless_loop_is_interrupted_and_cannot_catch_it(self):
        request = self.kernel.client.execute("""
            function spin($held) { for ($n = 0; ; $n++) { if ($n === 0) { echo 'spinning'; } } }
            try { spin($list); } catch (Throwable) { echo 'caught'; } finally { echo 'finally'; }""", stop_on_error=False)
        self.kernel.wait_for(request, "stream")
        self.kernel.manager.interrupt_kernel()
        cell = self.kernel.finish(request)
        self.assertEqual((cell.status, cell.stdout), ("error", ""))
        self.assertRegex(cell.traceback, "(?i)interrupt")
        self.assertIn("function spin", cell.traceback)
        self.assert_intact(cell)

    def test_an_interrupt_between_cells_is_forgotten(self):
        self.kernel.manager.interrupt_kernel()
        self.kernel.reply(self.kernel.client.kernel_info())
        self.assert_intact(self.succeed("1"))

    def fail_with_a_cell_queued(self, stop_on_error):
        """The first cell waits for input, so that the second is sent before it fails."""
        client = self.kernel.client
        first = client.execute("readline(); throw new Exception;", allow_stdin=True, stop_on_error=stop_on_error)
        second = client.execute("$ran = true;")
        self.kernel.prompt()
        client.input("")
        return [self.kernel.finish(first).status, self.kernel.finish(second).status]

    def test_stop_on_error_aborts_the_queued_cells(self):
        self.assertEqual(self.fail_with_a_cell_queued(stop_on_error=True), ["error", "aborted"])
        self.assertEqual(self.succeed("isset($ran)").result, "bool(false)")

    def test_without_stop_on_error_the_queued_cells_run(self):
        self.assertEqual(self.fail_with_a_cell_queued(stop_on_error=False), ["error", "ok"])
