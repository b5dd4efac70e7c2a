package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;

class GcTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void anEmptyBufferFreesNothing() {
        assertThat(gc())
                .contains("0 possible roots, threshold 10001", "would return 0 and free 0 bytes")
                .doesNotContain("Grey");
    }

    @Test
    void eachPhaseShowsTheCountsThatItLeaves() {
        notebook.run(
                "class N { public $a; public $b; } $kept = new N; $kept->a = new N; $x = new N; $x->a = $x; $x->b = $kept;",
                "unset($x);");
        assertThat(gc())
                .contains(
                        "nothing: garbage",
                        "2 black, 1 white",
                        "#2 N 1 0 0 white freed 80",
                        "#1 N 2 1 1 black stays 80",
                        "#3 N 1 0 1 black stays 80",
                        "would return 1 and free 80 bytes")
                .doesNotContain("Destructors");
    }

    @Test
    void aLivingRootIsShownWithWhatKeepsIt() {
        notebook.run("$a = new stdClass; $list = [$a]; unset($a); gc_disable();");
        assertThat(gc()).contains("stdClass {} 1 $list[0]", "is disabled", "would return 0");
    }

    @Test
    void aDestructorIsAnnouncedAndNotRun() {
        notebook.run(
                "class D { public $d; function __destruct() { $GLOBALS['back'] = $this; } } $d = new D; $d->d = $d; unset($d);");
        assertThat(gc())
                .contains("white after the destructors", "Destructors could change this. It would run D::__destruct()");
        assertThat(notebook.run("var_dump(isset($back));").stdout).isEqualTo("bool(false)\n");
    }

    @Test
    void aFinallyBlockCountsAsADestructor() {
        notebook.run(
                "function g($o) { try { yield; } finally { echo 1; } } $o = new stdClass; $o->g = g($o); $o->g->current(); unset($o);");
        assertThat(gc()).contains("It would run a generator's finally block");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$a = [1]; $a[] = &$a;",
                "class D { public $d; function __destruct() {} } $a = new D; $a->d = [$a, new D];",
                "function g($o) { yield; } $a = new stdClass; $a->g = g($a);",
                "$m = new WeakMap; $a = new stdClass; $m[$a] = [$a];",
                "$a = new stdClass; $a->t = ['k' => $a]; $a->o = (object) $a->t;",
                "$a = new stdClass; $a->t = ['k' => $a]; $a->o = (object) $a->t; $a->u = $a->t; unset($a->t);",
                "$a = function () use (&$a) { return [1, 2]; };",
                "for ($i = 0; $i < 3000; $i++) { $a = new stdClass; $a->a = $a; }",
                "$a = new stdClass; $a->a = $a; for ($i = 0; $i < 400000; $i++) { $live[] = new stdClass; } $a->live = $live;"
            })
    void thePredictionComesTrue(String code) {
        notebook.run("%memory off", "$freed = $count = 0;", code, "unset($a);");
        String text = gc();
        String outcome = notebook.run("""
                $freed = memory_get_usage(); $count = gc_collect_cycles(); $freed -= memory_get_usage();
                echo "would return $count and free $freed bytes";""").stdout;
        assertThat(text).contains(outcome).doesNotContain("return 0 and free 0").hasSizeLessThan(6000);
    }

    private String gc() {
        return notebook.run("%gc").text().replaceAll(" +", " ");
    }
}
