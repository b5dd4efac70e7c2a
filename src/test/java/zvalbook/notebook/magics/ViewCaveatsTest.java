package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;

/** Where a view cannot give the whole answer, it says so. */
class ViewCaveatsTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $a = new ArrayObject(['k' => 1]);                      | $a['k']       | only the object's code
            $a = new class { function __get($p) { return 1; } };   | $a->p         | only the object's code
            $a = [new class { public $p { get => 1; } }];          | $a[0]->p      | only the object's code
            $a = 'text';                                           | $a[0]         | a byte of a string
            $k = 'x'; $a = [$k => 1];                              | $a["$k"]      | no variables
            $a = 1;                                                | $GLOBALS['a'] | name the global itself
            class A { static $p = 1; }                             | A::$p         | until code has used its class
            """)
    void whatOnlyCodeCouldReadIsNotCalledUnset(String code, String path, String reason) {
        notebook.run(code);
        assertThat(notebook.attempt("%expect type(" + path + ") == undef").traceback())
                .contains("cannot be followed", reason);
        assertThat(notebook.attempt("%why " + path).traceback()).contains("cannot be followed", reason);
    }

    @Test
    void whatIsMissingStillIs() {
        notebook.run("class A { static int $p; public $q; } $a = new A; $l = new SplFixedArray(1); $e = [];");
        for (String path : new String[] {"A::$p", "B::$p", "$a->r", "$l[1]", "$e['k']", "$z"}) {
            assertThat(notebook.attempt("%expect type(" + path + ") == undef").failure)
                    .as(path)
                    .isNull();
        }
    }

    @Test
    void aStaticPropertyIsFoundUnderAnHeir() {
        notebook.run("class A { static $p; } class B extends A {} B::$p = strrev('abc');");
        assertThat(notebook.run("%why B::$p").text()).contains("A::$p", "would free 32 bytes");
    }

    @Test
    void gcSaysThatTheCollectorWouldBuildATable() {
        notebook.run("$a = $b = new ArrayObject; unset($b);");
        assertThat(notebook.run("%gc").text()).contains("allocate a property table for 1 live object");
        assertThat(notebook.run("gc_collect_cycles();").footer()).contains("this cell +56 bytes");
    }

    @Test
    void gcMakesOnePassWhereTheCollectorDoes() {
        TestNotebook old = new TestNotebook(Profile.PHP_7_4);
        old.run("class A { public $a; function __destruct() {} } $a = new A; $a->a = $a; unset($a);");
        assertThat(old.run("%gc").text()).contains("would return 0 and free 0 bytes", "the next run");
        assertThat(old.run("echo gc_collect_cycles();").stdout).isEqualTo("0");
    }

    @Test
    void zvalSaysThatABuiltinClassHasFieldsOfItsOwn() {
        notebook.run("$a = new ArrayObject; $o = new stdClass;");
        assertThat(notebook.run("%zval $a").text()).containsPattern("whose own \\d+ bytes of fields");
        assertThat(notebook.run("%zval $o").text()).doesNotContain("whose own");
    }

    @Test
    void traceCountsTheRefcountsAndConversionsThatItDoesNotList() {
        notebook.run("for ($i = 0; $i < 10; $i++) { ${\"v$i\"} = new stdClass; } $s = '1';");
        String trace = notebook.run("%%trace\n$all = [$v0, $v1, $v2, $v3, $v4, $v5, $v6, $v7, $v8, $v9];\n$i = 0"
                        + " + $s".repeat(16) + ";")
                .displays
                .get(0)
                .text();
        assertThat(trace).containsPattern("besides: \\d changed refcount").contains("besides: 2 conversions");
    }

    @Test
    void graphMarksABlockAsNewAfterAnyNumberOfOthers() {
        String code = "for ($i = 0; $i < 20000; $i++) { $a = new stdClass; }\n%graph $a";
        assertThat(notebook.run(code).displays.get(0).text()).contains("new");
        assertThat(notebook.run("$i++;\n%graph $a").displays.get(0).text()).doesNotContain("new");
    }
}
