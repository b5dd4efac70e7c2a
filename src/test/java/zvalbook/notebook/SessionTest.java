package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.notebook.editor.Readiness;

class SessionTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void outputWarningsResultAndTableComeInOrder() {
        Outputs outputs = notebook.run("<?php\necho 'é';\necho $nothing;\n1 + 1");
        assertThat(outputs.order).containsExactly("stdout", "stderr", "result", "display");
        assertThat(outputs.stdout).isEqualTo("é");
        assertThat(outputs.stderr).isEqualTo("Warning: Undefined variable $nothing in In[1] on line 3\n");
        assertThat(outputs.result).isEqualTo("int(2)");
    }

    @Test
    void aCharacterMayBePrintedByteByByte() {
        assertThat(notebook.run("foreach (str_split('€😀') as $byte) echo $byte; echo \"\\xff.\\xe2\";").stdout)
                .isEqualTo("€😀\ufffd.\ufffd");
        assertThat(notebook.run("echo 'a', str_repeat('€', 9000);").stdout).isEqualTo("a" + "€".repeat(9000));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "-0.0",
                "'é'",
                "[1, 'k' => [true, 1.5], 'e' => []]",
                "new P",
                "Suit::Hearts",
                "$cycle",
                "$refs"
            })
    void aResultReadsAsVarDumpPrintsIt(String expression) {
        notebook.run("""
                class P { public int $a; protected $b = [1]; private $c = 'c'; } enum Suit { case Hearts; }
                $cycle = new stdClass; $cycle->self = $cycle; $n = 1; $refs = [&$n];
                """);
        assertThat(notebook.run(expression).result + "\n")
                .isEqualTo(notebook.run("var_dump(" + expression + ");").stdout);
    }

    @Test
    void aResultIsBoundedAndThenReleased() {
        Outputs outputs = notebook.run("range(1, 100000)");
        assertThat(outputs.result).startsWith("array(100000) {").endsWith("  … 99950 more\n}");
        assertThat(outputs.footer()).contains("this cell 0 bytes");
        assertThat(notebook.run("str_repeat('x', 5000)").result).endsWith("x\" … 4000 more bytes");
    }

    @Test
    void aResultListsWhatABuiltinClassHolds() {
        assertThat(notebook.run("$k = new stdClass; $m = new WeakMap; $m[$k] = 'held'; $m").result)
                .contains("(1) {", "\"held\"");
    }

    @Test
    void aLastLineThatStartsWithAPercentSignMayBePhp() {
        assertThat(notebook.run("'a\n%d items'").result).contains("%d items");
        assertThat(notebook.run("'a\n%reset'").result).contains("%reset");
        assertThat(notebook.run("19\n%PHP_INT_SIZE").result).isEqualTo("int(3)");
    }

    @Test
    void anOpeningTagOrACommentMayStandOutsideAMagic() {
        assertThat(notebook.run("<?php\n// quiet\n%memory off\n$a = 1;").displays)
                .isEmpty();
        assertThat(notebook.run("$a = 2;\n%memory on\n// loud").row("$a").value())
                .isEqualTo("2");
    }

    @Test
    void aStatementOrACallThatReturnsNothingHasNoResult() {
        assertThat(notebook.run("1 + 1;").result).isNull();
        assertThat(notebook.run("var_dump(1)").result).isNull();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = ;                                       | ParseError  | syntax error, unexpected token ";"
            f($a, fn () => throw new Exception('no'));   | Exception   | no
            f($a, fn () => intdiv(1, 0));                | DivisionByZeroError | Division by zero
            function g() {} function g() {}              | Fatal error | Cannot redeclare function g()
            f($a, fn () => str_repeat('x', 1 << 30));    | Fatal error | Allowed memory size of 134217728 bytes exhausted
            function r($a) { r($a); } r($a);             | Fatal error | Allowed memory size of 134217728 bytes exhausted
            f($a, fn () => exit(3));                     | Exit        | the cell ended with status 3
            %memroy off                                  | UsageError  | there is no magic %memroy. The nearest is %memory
            """)
    void aFailedCellKeepsEarlierVariablesAndGetsItsTable(String cell, String name, String message) {
        notebook.run("$a = range(1, 3); function f($held, $then) { $then(); }");
        Outputs failed = notebook.attempt(cell);
        // What filled the memory comes before the table.
        assertThat(failed.order).startsWith("error").hasSize(message.startsWith("Allowed memory") ? 3 : 2);
        assertThat(failed.order.subList(1, failed.order.size())).containsOnly("display");
        assertThat(failed.failure.name()).isEqualTo(name);
        assertThat(failed.failure.message()).startsWith(message);
        assertThat(failed.row("$a").refcount()).isEqualTo("1");
        assertThat(notebook.run("echo implode(',', $a);").stdout).isEqualTo("1,2,3");
    }

    @Test
    void aHeapThatSmallBlocksHaveFilledCanBeEmptiedAgain() {
        Outputs full = notebook.attempt("$a = []; while (true) { $a[] = str_repeat('x', 1000); }");
        assertThat(full.failure.message()).startsWith("Allowed memory size of 134217728 bytes exhausted");
        assertThat(notebook.run("unset($a); strlen(str_repeat('x', 1 << 26))").result)
                .isEqualTo("int(67108864)");
    }

    @Test
    void exitWithoutAStatusEndsTheCellButIsNoError() {
        Outputs outputs = notebook.run("$a = 1; exit('bye'); $a = 2;");
        assertThat(outputs.stdout).isEqualTo("bye");
        assertThat(outputs.stderr).startsWith("exit ended the cell");
        assertThat(outputs.row("$a").value()).isEqualTo("1");
    }

    @Test
    void anInterruptEndsAnEndlessLoop() {
        notebook.run("$a = range(1, 3);");
        Outputs stopped = notebook.attempt(
                "function spin($a) {\n echo 'go'; while (true) {}\n}\nspin($a);", notebook.new Outputs() {
                    @Override
                    public void stdout(String text) {
                        notebook.session.interrupt();
                    }
                });
        assertThat(stopped.traceback()).startsWith("Interrupted").contains("--> 2 |  echo 'go'; while (true) {}");
        assertThat(stopped.row("$a").refcount()).isEqualTo("1");
        assertThat(notebook.run("count($a)").result).isEqualTo("int(3)");
    }

    @Test
    void aBugIsOwnedUpToAndTheVmRecovers() {
        notebook.run("$a = range(1, 3); function show($a) { echo 'x'; }");
        Outputs failed = notebook.attempt("show($a);", notebook.new Outputs() {
            @Override
            public void stdout(String text) {
                throw new IllegalStateException("broken");
            }
        });
        assertThat(failed.traceback())
                .startsWith("InternalError")
                .contains("broken", "a fault in zvalbook, not in your code");
        assertThat(failed.row("$a").refcount()).isEqualTo("1");
        assertThat(notebook.run("count($a)").result).isEqualTo("int(3)");
    }

    @Test
    void anErrorQuotesItsLineInTheCellThatDeclaredIt() {
        notebook.run("%memory changed\nfunction f($n) {\n    throw new LogicException('é', 0, new Error('cause'));\n}");
        assertThat(notebook.attempt("\nf(7);").traceback()).startsWith("""
                LogicException: é
                in In[1] on line 3
                    2 | function f($n) {
                --> 3 |     throw new LogicException('é', 0, new Error('cause'));
                    4 | }
                Stack trace:
                #0 In[2](2): f(7)
                #1 {main}

                Caused by Error: cause
                """);
    }

    @Test
    void anErrorQuotesTheMagicsAroundItsLineAsTheyWereTyped() {
        assertThat(notebook.attempt("%reset\nnothing();\n%memory on").traceback())
                .endsWith("""
                    1 | %reset
                --> 2 | nothing();
                    3 | %memory on""");
    }

    @Test
    void aLongTraceIsCut() {
        Outputs failed = notebook.attempt("function f($n) { $n ? f($n - 1) : throw new Error; } f(1000);");
        assertThat(failed.traceback()).contains("... 997 more calls like #2").endsWith("#1001 {main}");
    }

    @Test
    void aLaterCellMayDeclareANameAgain() {
        String cell = "function f() { return N; } const C = N; class A { public $v = N; } ";
        notebook.run(cell.replace("N", "1") + "$old = new A; function both() { return f() . C; } both();");
        Outputs again = notebook.run(cell.replace("N", "2") + "$new = new A; echo both(), $old->v, $new->v;");
        assertThat(again.stdout).isEqualTo("2212");
        assertThat(again.row("$old").type()).endsWith("old class");
        assertThat(again.row("$new").type()).doesNotContain("old class");
    }

    @Test
    void aTypeErrorThatAnOldClassCausesExplainsIt() {
        notebook.run("class A {} function f(A $a) {} $old = new A;", "class A { public $p; }");
        assertThat(notebook.attempt("f($old);").failure.message()).contains("an earlier declaration of A");
    }

    @Test
    void inputComesFromTheFrontend() {
        notebook.input.add("Zoë");
        Outputs outputs = notebook.run("var_dump(readline('Näme? '), readline());");
        assertThat(outputs.prompts).containsExactly("Näme? ", "");
        assertThat(outputs.stdout).isEqualTo("string(4) \"Zoë\"\nbool(false)\n");
    }

    @Test
    void silentCodeHasNoTableAndIsNotBlamedOnTheNextCell() {
        Outputs silent = notebook.new Outputs();
        notebook.session.runSilently("$a = 1;", silent);
        assertThat(silent.displays).isEmpty();
        assertThat(notebook.run("$b = 2;").row("$a").change()).isEmpty();
    }

    @Test
    void anExpressionHasAValueOrAnError() {
        notebook.run("$a = 20;");
        Outputs outputs = notebook.new Outputs();
        notebook.session.evaluate("$a + 1 // comment", outputs);
        assertThat(outputs.result).isEqualTo("int(21)");
        notebook.session.evaluate("nothing()", outputs);
        assertThat(outputs.failure.message()).isEqualTo("Call to undefined function nothing()");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = 1;       | COMPLETE   | ``
            $a + 1        | COMPLETE   | ``
            %memory off   | COMPLETE   | ``
            `  if ($a) {` | INCOMPLETE | `      `
            $a = 'text    | INCOMPLETE | ``
            $a = <<<TEXT  | INCOMPLETE | ``
            %%trace       | INCOMPLETE | ``
            $a = );       | INVALID    | ``
            """)
    void knowsWhetherMoreInputIsNeeded(String code, Readiness.State state, String indent) {
        assertThat(Readiness.of(code)).isEqualTo(new Readiness(state, indent));
    }

    @Test
    void anEmptyLineEndsACellMagic() {
        assertThat(Readiness.of("%%trace\n$a = 1;").state()).isEqualTo(Readiness.State.INCOMPLETE);
        assertThat(Readiness.of("%%trace\n$a = 1;\n").state()).isEqualTo(Readiness.State.COMPLETE);
    }
}
