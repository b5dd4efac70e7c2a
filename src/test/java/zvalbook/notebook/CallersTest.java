package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The callers that a fatal error and an interrupt show. */
class CallersTest {
    private static final String SMALL_HEAP = "ini_set('memory_limit', '4M');";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void anEndlessRecursionIsFoldedAndItsFirstCallIsShown() {
        notebook.run(SMALL_HEAP, "function down($n) {\n return down($n + 1);\n}\nfunction start() { down(1); }");
        assertThat(notebook.attempt("start();").traceback())
                .contains("Allowed memory size")
                .containsPattern("""
                        Stack trace:
                        #0 In\\[2]\\(2\\): down\\(\\d+\\)
                        #1 .*
                        #2 .*
                        \\.\\.\\. \\d{5} more calls like #2
                        #\\d+ In\\[2]\\(2\\): down\\(2\\)
                        #\\d+ In\\[2]\\(4\\): down\\(1\\)
                        #\\d+ In\\[3]\\(1\\): start\\(\\)
                        #\\d+ \\{main}$""");
    }

    @Test
    void functionsThatCallEachOtherShowOneTurn() {
        notebook.run(
                SMALL_HEAP, "function a() { b(); } function b() { c(); } function c() { d(); } function d() { a(); }");
        String traceback = notebook.attempt("a();").traceback();
        assertThat(traceback).contains("more calls like #0 to #3", "a()", "b()", "c()", "d()");
        assertThat(traceback.lines()).hasSizeLessThan(14);
    }

    @Test
    void aRecursionWithoutAPatternIsCutInTheMiddle() {
        notebook.run(SMALL_HEAP, "mt_srand(1); function f() { if (mt_rand(0, 1)) f();\n else f(); }");
        String traceback = notebook.attempt("f();").traceback();
        assertThat(traceback).containsPattern("\\.\\.\\. \\d{5} more calls\n").contains("In[3](1): f()");
        assertThat(traceback.lines()).hasSizeLessThan(28);
    }

    @Test
    void theLinesAreThoseOfAnExceptionsTrace() {
        notebook.run(SMALL_HEAP, """
                class Box {
                    static function open($fail, #[SensitiveParameter] $key, ...$rest) { (new Box)->each($fail); }
                    function each($fail) { foreach (steps($fail) as $step); }
                }
                function steps($fail) { yield eval('array_map($fail, [1.0], ["größer than fifteen"]);'); }
                function fail($a, $b) { $GLOBALS['fatal'] ? str_repeat('x', 1 << 30) : str_repeat('x', -(1 << 30)); }""");
        String call = "Box::open('fail', 'secret', more: [null]);";
        String thrown = notebook.attempt("$fatal = false; " + call).traceback();
        String fatal = notebook.attempt("$fatal = true; " + call).traceback();
        assertThat(fatal).contains("Allowed memory size", "#7 ");
        assertThat(traceIn(fatal))
                .doesNotContain("secret")
                .isEqualTo(traceIn(thrown).replace("-1073", "1073").replace("In[3]", "In[4]"));
    }

    @Test
    void anInterruptShowsWhereTheCellWas() throws InterruptedException {
        notebook.run("function spin($n) { if ($n) spin($n - 1); else while (true); }");
        assertThat(notebook.interrupt("spin(500);").traceback())
                .contains("Interrupted", "#0 In[1](1): spin(0)", "496 more calls like #2", "#500 In[2](1): spin(500)");
        assertThat(notebook.interrupt("while (true);").traceback()).doesNotContain("Stack trace");
    }

    @Test
    void theDirectiveTurnsThatOfAFatalErrorOff() {
        notebook.run(SMALL_HEAP, "ini_set('fatal_error_backtraces', '0'); function f() { f(); }");
        assertThat(notebook.attempt("f();").traceback())
                .contains("Allowed memory")
                .doesNotContain("Stack trace");
    }

    private static String traceIn(String traceback) {
        return traceback.substring(traceback.indexOf("Stack trace:"));
    }
}
