package zvalbook.notebook.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.notebook.debug.StepKind.IN;
import static zvalbook.notebook.debug.StepKind.OUT;
import static zvalbook.notebook.debug.StepKind.OVER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** Where a cell stops, and where each kind of step takes it. */
class StoppingTest {
    private static final String CALLS = """
            function inner($x) {
                return $x + 1;
            }
            function outer($x) {
                $y = inner($x) * 2;
                return $y;
            }
            $a = outer(1);
            $b = 2;
            """;

    private final TestNotebook notebook = new TestNotebook(Profile.DEFAULT, TierPolicy.EAGER);
    private final DebuggedNotebook debugged = new DebuggedNotebook(notebook);

    @Test
    void stepsGoIntoOverAndOutOfCalls() {
        debugged.breakAt(CALLS, 8);
        assertThat(debugged.walk(CALLS, IN, IN, IN, IN, IN, IN))
                .containsExactly(
                        "{main}:8", "outer():5", "inner():2", "outer():5", "outer():6", "{main}:8", "{main}:9");
        assertThat(debugged.walk(CALLS, OVER, OVER)).containsExactly("{main}:8", "{main}:9");
        assertThat(debugged.walk(CALLS, IN, OVER, OUT))
                .containsExactly("{main}:8", "outer():5", "outer():6", "{main}:8");
    }

    @Test
    void aBreakpointEndsAStepOver() {
        debugged.breakAt(CALLS, 2, 8);
        assertThat(debugged.walk(CALLS, OVER)).containsExactly("{main}:8", "inner():2");
    }

    @Test
    void aStepOverARecursiveCallStaysInItsFrame() {
        String cell = "function f($n) {\n if ($n) f($n - 1);\n echo $n;\n}\nf(3);";
        debugged.breakAt(cell, 5);
        List<StepKind> steps = List.of(IN, OVER, StepKind.CONTINUE);
        debugged.run(cell, () -> {
            if (debugged.stops.size() == 3) {
                assertThat(debugged.stack()).isEqualTo("f():3 {main}:5");
            }
            return steps.get(debugged.stops.size() - 1);
        });
        assertThat(debugged.stops).hasSize(3);
    }

    @Test
    void eachLineIsReachedOnceATurnAndOnlyIfItRuns() {
        String cell = """
                $a = 1; $b = 2;
                foreach ([1, 2] as $v) {
                    if ($v == 1) {
                        continue;
                    } elseif ($v == 3) {
                        echo 'never';
                    }
                }
                for ($i = 0; $i < 2; $i++) {
                    $c = max(
                        abs($a),
                        $b,
                    );
                }
                while ($i) $i--;
                $d = [
                    $a,
                    match ($b) {
                        1 => 'one',
                        2 => 'two',
                    },
                ];
                $e =
                    $d;
                $e
                """;
        debugged.breakAt(cell, 1);
        debugged.run(cell, () -> OVER);
        assertThat(String.join(" ", debugged.stops).replace("{main}:", ""))
                .isEqualTo("1 2 3 4 2 3 5 2 9 10 9 10 9 15 15 15 16 20 23 25");
    }

    @Test
    void aBreakpointMovesDownToAStatement() {
        String cell = "%memory off\n// a comment\nfunction f() {\n\n  return 1;\n}\nf();\n// the end";
        assertThat(debugged.breakAt(cell, 1, 3, 7, 8))
                .containsExactly(
                        new Breakpoints.Placement(5, ""),
                        new Breakpoints.Placement(5, ""),
                        new Breakpoints.Placement(7, ""),
                        new Breakpoints.Placement(8, "No statement starts on this line or below it"));
        assertThat(debugged.walk(cell)).containsExactly("{main}:7", "f():5");
        assertThat(debugged.breakAt("$a = ;", 1).get(0).problem()).contains("does not compile");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aFunctionOfAnEarlierCellStopsAlthoughItWasCompiled(String newline) {
        String cell = "%memory off\nfunction hot($n) {\n  $m = $n * 2;\n  return $m;\n}".replace("\n", newline);
        notebook.run(cell, "for ($i = 0; $i < 5000; $i++) hot($i);");
        debugged.breakAt(cell, 4);
        assertThat(debugged.ask("for ($i = 0; $i < 2; $i++) hot($i);", () -> debugged.evaluate(0, "$m")))
                .containsExactly("int(0)", "int(2)");
    }

    @Test
    void aClassThatIsDeclaredAgainStopsInItsNewPlace() {
        String type = "class A {\n  function m() {\n    return 1;\n  }\n}";
        notebook.run(type, "$a = new A;", "\n\n" + type);
        debugged.breakAt("\n\n" + type, 5);
        assertThat(debugged.walk("$a->m();")).containsExactly("A::m():5");
    }

    @Test
    void generatorsDestructorsAndCallbacksStop() {
        String cell = """
                class D { function __destruct() {
                    echo 'gone'; } }
                function g() {
                    yield 1; }
                function twice($x) {
                    return 2 * $x; }
                new D;
                foreach (g() as $v);
                array_map('twice', [1]);
                """;
        debugged.breakAt(cell, 2, 4, 6);
        assertThat(debugged.ask(cell, debugged::stack))
                .containsExactly("D::__destruct():2 {main}:7", "g():4 {main}:8", "twice():6 array_map():9 {main}:9");
    }

    @Test
    void aFiberStopsOnItsOwnThreadAndIsSteppedAcross() {
        String cell = """
                function work($list) {
                    Fiber::suspend();
                    echo count($list);
                }
                $fiber = new Fiber('work');
                $fiber->start(range(1, 3));
                $fiber->resume();
                """;
        debugged.breakAt(cell, 2);
        assertThat(debugged.walk(cell, OVER, IN)).containsExactly("work():2", "{main}:7", "work():3");
        assertThat(debugged.ask(cell, () -> debugged.stack() + "\n" + debugged.evaluate(0, "%why $list"))
                        .get(0))
                .startsWith("work():2 Fiber::start():6 {main}:6")
                .contains("$list in work()");

        TestNotebook.Outputs outputs = debugged.run(cell, () -> {
            notebook.session.interrupt();
            return StepKind.CONTINUE;
        });
        assertThat(outputs.traceback()).contains("Interrupted", "on line 2");
        assertThat(notebook.run("1").result).startsWith("int(1)");
    }

    @Test
    void aStepOverAYieldGoesToTheConsumer() {
        String cell = "function g() {\n yield 1;\n yield 2;\n}\nforeach (g() as $v) {\n echo $v;\n}";
        debugged.breakAt(cell, 2);
        assertThat(debugged.walk(cell, OVER, IN, IN, IN))
                .containsExactly("g():2", "{main}:5", "{main}:6", "{main}:5", "g():3");
    }

    @Test
    void anIncludedFileStops(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a b.php"), "text\r\n<?php\r\nfunction f() {\r\n  return 1;\r\n}\r\nf();");
        Path link = Files.createSymbolicLink(folder.resolve("link.php"), file);
        debugged.breakAt(new DebugSource.FilePath(link.toString()), 3);
        assertThat(debugged.ask("require '" + file + "';", debugged::stack))
                .containsExactly("f():4 a b.php:6 {main}:1");
        assertThat(debugged.debugger.includedFiles())
                .containsExactly(file.toRealPath().toString());
    }

    @Test
    void evalIsSteppedThroughAndStandsAtItsCall() {
        String cell = "function f() {\n return 1;\n}\neval('$a = 1;\n f();');";
        debugged.breakAt(cell, 4);
        List<String> stacks = new ArrayList<>();
        debugged.run(cell, () -> {
            stacks.add(debugged.stack());
            return IN;
        });
        assertThat(stacks.get(1)).matches("f\\(\\):2 eval\\(\\):(\\d) \\{main}:\\1");
    }

    @Test
    void anExceptionStopsOnceWhereItIsThrown() {
        String cell = """
                function f($x) {
                    try { throw new LogicException("no $x"); } catch (TypeError) {} finally { echo 'tidy'; }
                }
                try { array_map('f', [1]); } catch (RuntimeException | LogicException) {}
                try { intdiv(1, 0); } catch (Error) {}
                array_map('f', [2]);
                """;
        debugged.debugger.stopOn(Set.of(ExceptionFilter.RAISED, ExceptionFilter.UNCAUGHT));
        assertThat(debugged.walk(cell)).containsExactly("f():2", "{main}:5", "f():2");
        debugged.debugger.stopOn(Set.of(ExceptionFilter.UNCAUGHT));
        assertThat(debugged.ask(cell, () -> debugged.evaluate(0, "$x"))).containsExactly("int(2)");
        assertThat(debugged.causes).containsExactly(new StopCause(StopCause.Kind.EXCEPTION, "LogicException: no 2"));
    }

    @Test
    void aFiberThatIsDestroyedThrowsNothingToStopOn() {
        debugged.debugger.stopOn(Set.of(ExceptionFilter.RAISED));
        String cell = "$f = new Fiber(function () { try { Fiber::suspend(); } finally { echo 'end'; } });"
                + " $f->start(); unset($f);";
        assertThat(debugged.run(cell, () -> StepKind.CONTINUE).stdout).isEqualTo("end");
        assertThat(debugged.stops).isEmpty();
    }

    @Test
    void aStepFromAnExceptionGoesToItsCatch() {
        String cell =
                "function f() { throw new Exception; }\ntry {\n f();\n} catch (Exception $e) {\n echo 1;\n}\nexit;";
        debugged.debugger.stopOn(Set.of(ExceptionFilter.RAISED));
        assertThat(debugged.walk(cell, OVER)).containsExactly("f():1", "{main}:5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for ($i = 0; ; $i++) { if ($i == 50000) echo 'hot'; }",
                "function f($n) { static $i; if (++$i == 50000) echo 'hot'; return $n ? f($n - 1) + f($n - 1) : 1; } f(90);"
            })
    void aPauseStopsCompiledCodeAndAnInterruptEndsItThere(String cell) {
        TestNotebook.Outputs outputs = notebook.new Outputs() {
            @Override
            public void stdout(String text) {
                debugged.debugger.pause();
            }
        };
        debugged.run(cell, outputs, () -> {
            notebook.session.interrupt();
            return StepKind.CONTINUE;
        });
        assertThat(debugged.causes).containsExactly(new StopCause(StopCause.Kind.PAUSE, ""));
        assertThat(outputs.traceback()).contains("Interrupted");
        assertThat(notebook.run("1").result).startsWith("int(1)");
    }

    @Test
    void anInterruptAtAStopNamesItsLineAndKeepsTheVariables() {
        String cell = "$a = [1];\n$b = $a;\n$c = 3;";
        debugged.breakAt(cell, 3);
        TestNotebook.Outputs outputs = debugged.run(cell, () -> {
            notebook.session.interrupt();
            return StepKind.CONTINUE;
        });
        assertThat(outputs.traceback()).contains("Interrupted", "on line 3");
        assertThat(notebook.run("echo count($b), isset($c);").stdout).isEqualTo("1");
    }

    @Test
    void detachingLetsTheCellRunToItsEnd() {
        String cell = "echo 1;\necho 2;";
        debugged.breakAt(cell, 1, 2);
        TestNotebook.Outputs outputs = debugged.run(cell, () -> {
            debugged.debugger.detach();
            return IN;
        });
        assertThat(debugged.stops).hasSize(1);
        assertThat(outputs.stdout).isEqualTo("12");
    }

    @Test
    void aCellHasNoObserverUntilSomethingCouldStopIt() {
        TestNotebook.Outputs outputs = notebook.new Outputs() {
            @Override
            public void stdout(String text) {
                super.stdout(String.valueOf(
                        notebook.session.vm().pending().observers().isEmpty()));
            }
        };
        assertThat(notebook.attempt("echo 1;", outputs).stdout).isEqualTo("true");
    }

    @Test
    void aTracedCellAndOneThatResetsStopToo() {
        for (String magic : List.of("%%trace", "%reset")) {
            debugged.breakAt(magic + "\n$a = 1;\n$b = 2;", 3);
            assertThat(debugged.walk(magic + "\n$a = 1;\n$b = 2;")).containsExactly("{main}:3");
        }
    }
}
