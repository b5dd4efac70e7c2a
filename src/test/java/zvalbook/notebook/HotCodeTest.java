package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.profile.Profile;
import zvalbook.view.kit.Display;
import zvalbook.vm.TierPolicy;
import zvalbook.vm.interpreter.Interpreter;
import zvalbook.vm.jit.RoutineCode;

/** What a notebook's user can see is the same once the code has been compiled. */
class HotCodeTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class D { function __destruct() { global $i; if ($i % 999 == 0) echo $i, ' '; } }"
                        + " for ($i = 0; $i < 5000; $i++) { $d = new D; }",
                "function f($a, $i) {\n return $a[$i % 4000 == 3999 ? 9 : 0];\n}\n"
                        + "for ($i = 0; $i < 9000; $i++) {\n $x = f([$i], $i);\n}",
                "function f($i) { return $i == 4000 ? throw new Error('late') : $i; } function g($i) { return f($i) + 1; }"
                        + " for ($i = 0; ; $i++) g($i);",
                "function f($s, $i) { if ($i == 3000) show_memory(); return $s . $i; }"
                        + " for ($i = 0; $i < 4000; $i++) { $t = strlen(f(strrev('ab'), $i)); }",
                "function depth($n) { return $n == 0 ? 0 : 1 + depth($n - 1); }"
                        + " for ($i = 0; $i < 9000; $i += 450) echo depth($i), ' ', memory_get_peak_usage(), ' ';",
                "function endless($n) { return endless($n + 1) + 1; } endless(0);",
                "function again($n) { return array_map('again', [$n + 1]); } again(0);",
                "function power($n) { return $n == 0 ? 1 : 2 * power($n - 1); }"
                        + " for ($i = 0; $i < 3000; $i++) $p = power($i % 50 + intdiv($i, 100));",
                "const K = 1; function k() { return K; } for ($i = $sum = 0; $i < 4000; $i++) { $sum += k(); }"
                        + " foreach ([STDIN, STDOUT] as $r) for ($j = 0; $j < 2000; $j++) $z = STDERR;",
                "class D { function __destruct() { global $keys, $i; if ($i == 2999) debug_zval_dump($keys[0]); } }"
                        + " $keys = [strrev('ab')]; for ($i = 0; $i < 3000; $i++) { $a['ba'] = new D; $a[$keys[0]] = $i; }",
                "$y = &$x; for ($i = 0; $i < 3000; $i++) { $x = [$i]; $c = $x; $x[] = $y; } echo count($x[1]);",
                "for ($i = 0, $up = PHP_INT_MAX - 6000, $down = PHP_INT_MIN + 6000; $i < 3001; $i++)"
                        + " { $up += 2; $down -= 2; } var_dump($up, $down);",
                "for ($i = 0; ; $i++) { $list[] = \"item $i\"; }"
            })
    void aHotCellEndsAsAnInterpretedOneDoes(String cell) {
        Outputs interpreted = new TestNotebook(Profile.DEFAULT, TierPolicy.OFF).attempt(cell);
        assertThat(all(notebook.attempt(cell))).isEqualTo(all(interpreted));
        assertThat(compilations()).isPositive();
    }

    @Test
    void ofManyFunctionsOnlyTheHottestAreCompiled() {
        String functions = IntStream.range(0, 100)
                .mapToObj(n -> "function f" + n + "() { echo ''; }")
                .collect(Collectors.joining());
        notebook.run(functions, "for ($n = 0; $n < 100; $n++) { array_map(\"f$n\", range(1, 1000)); }");
        int compiled = compilations();
        assertThat(compiled).isBetween(1, 20);
        notebook.run("array_map('f99', range(1, 40000));");
        assertThat(compilations()).isEqualTo(compiled + 1);
    }

    @Test
    void aRegionMayEndInTheMiddleOfALoopsCondition() {
        aHotCellEndsAsAnInterpretedOneDoes("function f($n) { $i = 0; echo ''; do { $i++; } while ($i < $n || "
                + "$i + ".repeat(200) + "1 < 0); return $i; } for ($k = 0; $k < 1000; $k++) $r = f(3);");
    }

    @Test
    void aMatchMayHaveMoreArmsThanAMethodHasRoomFor() {
        String arms = IntStream.range(0, 5000).mapToObj(n -> n + " => " + n).collect(Collectors.joining(", "));
        aHotCellEndsAsAnInterpretedOneDoes("function f($n) { return match ($n) {" + arms + "}; }"
                + " for ($k = $sum = 0; $k < 9000; $k++) $sum += f($k % 3);");
    }

    private static List<Object> all(Outputs outputs) {
        List<String> views = outputs.displays.stream().map(Display::text).toList();
        return List.of(outputs.stdout, outputs.stderr, views, outputs.failure == null ? "" : outputs.traceback());
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) { $n++; }", "spin(PHP_INT_MAX);", "wide(200);", "sprawl(-1);", "relay(-1);"})
    void anInterruptEndsCompiledCode(String endless) throws InterruptedException {
        notebook.run("""
                function spin(int $n) { for ($i = 0; $i < $n; $i++); return $i; }
                function wide(int $n) { return $n == 0 ? 0 : wide($n - 1) + wide($n - 1); }
                function sprawl($n) { for ($i = $x = 0; $i != $n; $i++) { %s } }
                function relay($n) { sprawl($n); }
                for ($n = 0; $n < 2000; $n++) { spin(2); wide(2); relay(2); }""".formatted("$x ^= 1; ".repeat(200)));
        Thread interrupter = new Thread(() -> {
            try {
                while (true) {
                    Thread.sleep(100);
                    notebook.session.interrupt();
                }
            } catch (InterruptedException ended) {
                Thread.currentThread().interrupt();
            }
        });
        interrupter.start();
        Outputs stopped = notebook.attempt(endless);
        interrupter.interrupt();
        interrupter.join();
        assertThat(stopped.traceback()).startsWith("Interrupted");
    }

    @Test
    void compiledCodeFollowsWhatIsDeclaredAgain() {
        notebook.run(
                "const STEP = 1; function step() { return STEP; }",
                "function total() { for ($i = $sum = 0; $i < 3000; $i++) $sum += step(); return $sum; }");
        assertThat(notebook.run("total()").result).isEqualTo("int(3000)");
        assertThat(notebook.run("const STEP = 2;", "total()").result).isEqualTo("int(6000)");
        assertThat(notebook.run("function step() { return 3; }", "total()").result)
                .isEqualTo("int(9000)");
        String midway = "for ($i = $sum = 0; $i < 4000; $i++) { $sum += step();"
                + " if ($i == 2999) { function step() { return 1; } } } $sum";
        assertThat(notebook.run(midway).result).isEqualTo("int(10000)");
    }

    @Test
    void codeWarmsUpAgainAfterADeclarationHasEmptiedItsCaches() {
        notebook.run(
                "function step() { return 1; } function twice() { return step() + step(); }",
                "for ($i = 0; $i < 2000; $i++) twice();");
        int before = compilations();
        notebook.run("function step() { return 2; }", "twice();");
        assertThat(compilations()).isEqualTo(before);
    }

    @Test
    void theCodeOfAReplacedFunctionIsUnloaded() {
        notebook.run("function f($s) { return $s . 'x'; } for ($i = 0; $i < 2000; $i++) f('a');");
        WeakReference<Class<?>> compiled = new WeakReference<>(
                RoutineCode.of(notebook.session.vm().functions().find("f").routine())
                        .entryAt(0)
                        .getClass());
        assertThat(compiled.get().isHidden()).isTrue();
        notebook.run("function f() {}");
        for (int tries = 0; tries < 5 && compiled.get() != null; tries++) {
            System.gc();
        }
        assertThat(compiled.get()).isNull();
    }

    @Test
    void aWatchedCellIsInterpretedEvenWhereItsFunctionsAreHot() {
        String warm = "function f($i) { return $i + 1; } for ($i = 0; $i < 2000; $i++) f($i);";
        String watched = "%%cost\nfor ($i = 0; $i < 2000; $i++) f($i);";
        assertThat(all(notebook.run(warm, watched)))
                .isEqualTo(all(new TestNotebook(Profile.DEFAULT, TierPolicy.OFF).run(warm, watched)));
    }

    private int compilations() {
        return ((Interpreter) notebook.session.vm().engine()).tier().compilations();
    }
}
