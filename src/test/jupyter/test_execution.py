"""Running cells: outputs, the options of a request, input, history, redefinition and magics."""

from client import SharedKernelTest


class OutputTest(SharedKernelTest):
    def test_output_comes_before_the_result_and_the_table_last(self):
        cell = self.succeed("$a = 6; echo 'héllo 变量'; $a * 7")
        self.assertEqual(cell.types, ["stream", "execute_result", "display_data"])
        self.assertEqual((cell.stdout, cell.result), ("héllo 变量", "int(42)"))
        self.assertEqual(set(cell.table), {"text/html", "text/plain"})

    def test_output_arrives_while_the_cell_runs(self):
        request = self.kernel.client.execute("echo 'early'; while (true) {}", stop_on_error=False)
        self.assertEqual(self.kernel.wait_for(request, "stream")["text"], "early")
        self.kernel.manager.interrupt_kernel()
        self.kernel.finish(request)

    def test_the_progress_of_a_long_view_is_taken_back(self):
        self.succeed("$wide = array_fill(0, 3_000_000, new stdClass);")
        self.addCleanup(self.succeed, "unset($wide);")
        alone = self.succeed("%census")
        shown = [kind for kind in alone.types if kind != "update_display_data"]
        self.assertEqual(shown, ["display_data", "clear_output", "display_data"])
        # Clearing would take the earlier output too.
        after_output = self.succeed("echo 'kept';\n%census")
        self.assertNotIn("clear_output", after_output.types)
        self.assertEqual(after_output.all("update_display_data")[-1]["data"], {"text/plain": ""})

    def test_many_lines_arrive_whole_in_few_messages(self):
        cell = self.succeed('for ($i = 0; $i < 20000; $i++) { echo $i, "\\n"; }')
        self.assertEqual(cell.stdout.split(), [str(i) for i in range(20000)])
        self.assertLess(len(cell.messages), 1000)

    def test_a_warning_goes_to_stderr_and_names_its_line(self):
        cell = self.succeed("echo 'a';\necho $nope;")
        self.assertEqual(cell.stdout, "a")
        self.assertIn(f"Undefined variable $nope in In[{cell.reply['execution_count']}] on line 2", cell.stderr)

    def test_a_statement_has_no_result(self):
        self.assertEqual(self.succeed("<?php 6 * 7;").types, ["display_data"])

    def test_a_result_holds_no_count(self):
        self.assertEqual(self.succeed("$a = strrev('ba'); $a").rows["$a"].refcount, 1)

    def test_markup_shows_as_text(self):
        markup = "<img src=x onerror=y>"
        cell = self.succeed(f"${{'{markup}'}} = 1; $key = ['{markup}' => 1]; $value = '{markup}';")
        self.assertNotIn("<img", cell.table["text/html"])
        [name] = cell.rows.keys() - {"$key", "$value"}
        for text in name, cell.rows["$key"].value, cell.rows["$value"].value:
            self.assertIn(markup, text)

    def test_a_silent_cell_runs_unseen_and_uncounted(self):
        count = self.succeed("1").reply["execution_count"]
        self.assertEqual(self.succeed("$quiet = 5; echo 'unseen'; $quiet", silent=True).messages, [])
        cell = self.succeed("$quiet")
        self.assertEqual((cell.result, cell.reply["execution_count"]), ("int(5)", count + 1))

    def test_each_user_expression_succeeds_or_fails_alone(self):
        expressions = {"throws": "intdiv(1, 0)", "unparsable": "1 +", "good": "$a + 1"}
        answers = self.succeed("$a = 41;", user_expressions=expressions).reply["user_expressions"]
        self.assertEqual(answers["good"]["data"]["text/plain"], "int(42)")
        self.assertEqual(answers["throws"]["ename"], "DivisionByZeroError")
        self.assertEqual(answers["unparsable"]["ename"], "ParseError")

    def test_history_has_inputs_and_results(self):
        count = self.succeed("6 * 7").reply["execution_count"]
        self.succeed("'forgotten'", store_history=False)
        reply = self.kernel.reply(self.kernel.client.history(hist_access_type="tail", n=1, output=True))
        self.assertEqual(reply["history"], [[1, count, ["6 * 7", "int(42)"]]])


class InputTest(SharedKernelTest):
    def test_readline_prompts_and_drops_the_line_end(self):
        request = self.kernel.client.execute("readline('Name? ')", allow_stdin=True)
        self.assertEqual(self.kernel.prompt(), "Name? ")
        self.kernel.client.input("Zoë")
        self.assertEqual(self.kernel.finish(request).result, 'string(4) "Zoë"')

    def test_fgets_asks_for_each_line_and_keeps_its_end(self):
        request = self.kernel.client.execute("echo fgets(STDIN) . fgets(STDIN);", allow_stdin=True)
        for line in "one", "two":
            self.kernel.prompt()
            self.kernel.client.input(line)
        self.assertEqual(self.kernel.finish(request).stdout, "one\ntwo\n")

    def test_input_is_at_its_end_for_a_client_that_has_none(self):
        self.assertEqual(self.succeed("var_dump(readline(), fgets(STDIN));").stdout, "bool(false)\n" * 2)

    def test_a_prompt_can_be_interrupted(self):
        request = self.kernel.client.execute("readline(); echo 'went on';", allow_stdin=True, stop_on_error=False)
        self.kernel.prompt()
        self.kernel.manager.interrupt_kernel()
        cell = self.kernel.finish(request)
        self.assertEqual((cell.status, cell.stdout), ("error", ""))


class RedefinitionTest(SharedKernelTest):
    def test_a_later_cell_redefines_what_earlier_code_uses(self):
        declarations = "function f() {{ return {0}; }} const C = {0}; class K {{ const N = {0}; }}"
        self.succeed(declarations.format(1) + " function all() { return f() . C . K::N; }")
        self.assertEqual(self.succeed("echo all();").stdout, "111")
        self.assertEqual(self.succeed(declarations.format(2)).stderr, "")
        self.assertEqual(self.succeed("echo all();").stdout, "222")

    def test_an_object_keeps_its_old_class(self):
        self.succeed("class K { function v() { return 'old'; } } $old = new K;")
        self.succeed("class K { function v() { return 'new'; } }")
        self.assertEqual(self.succeed("echo $old->v(), ' ', (new K)->v();").stdout, "old new")

    def test_twice_in_one_cell_is_fatal(self):
        self.assertIn("Cannot redeclare function f()", self.kernel.run("function f() {} function f() {}").traceback)


class MagicTest(SharedKernelTest):
    def test_help_lists_the_magics_in_both_forms(self):
        forms = self.succeed("%help").all("display_data")[0]["data"]
        for mime in "text/html", "text/plain":
            for magic in "%help", "%reset", "%memory":
                self.assertIn(magic, forms[mime])

    def test_reset_forgets_variables_and_declarations(self):
        self.succeed("$a = 1; function f() {}")
        cell = self.succeed("%reset\n$b = 2; function_exists('f')")
        self.assertEqual((list(cell.rows), cell.result), (["$b"], "bool(false)"))

    def test_memory_chooses_the_rows_from_now_on(self):
        self.succeed("$a = 1; $b = 2; $c = 3;")
        for choice, rows in ("changed", ["$c"]), ("$a $b", ["$a", "$b"]), ("on", ["$a", "$b", "$c"]):
            with self.subTest(choice):
                self.succeed(f"%memory {choice}")
                self.assertEqual(list(self.succeed("$c++;").rows), rows)

    def test_memory_off_leaves_only_the_output(self):
        self.succeed("%memory off")
        self.assertEqual(self.succeed("$a = 1; echo $a;").types, ["stream"])

    def test_an_unknown_magic_is_named(self):
        self.assertIn("%nonsense", self.kernel.run("%nonsense").traceback)
