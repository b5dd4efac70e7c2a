package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

class ZvalTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void twoNamesForOneReferenceShowOneAddress() {
        String text = zval("$a = \"string\"; $b = &$a;", "$a $b");
        assertThat(text)
                .containsSubsequence(
                        "zval $a",
                        "u1.v.type 10 IS_REFERENCE",
                        "zend_reference #1",
                        "gc.refcount 2",
                        "val.u1.v.type 6 IS_STRING",
                        "zend_string",
                        "h 9223378990886268924 ",
                        "len 6",
                        "val \"string\"",
                        "zval $b",
                        "u1.v.type 10 IS_REFERENCE");
        List<String> addresses = Pattern.compile("0x7f\\w+")
                .matcher(text)
                .results()
                .map(found -> found.group())
                .toList();
        assertThat(addresses).hasSize(3).containsOnly(addresses.get(0));
    }

    @Test
    void aLazyHashIsMarked() {
        assertThat(zval("$a = strrev('olleh');", "$a"))
                .contains("asked for 30 bytes, given 32", "h 9223372247569412249*", "* The engine leaves 0 here");
    }

    @Test
    void aHashedArrayShowsItsBucketsWithTheirChains() {
        assertThat(zval("$a = [100 => 1, 7 => 2, 116 => 3]; unset($a[7]);", "$a"))
                .contains(
                        "asked for 56 + 320 bytes, given 56 + 320",
                        "[0] 4 IS_LONG 1 100 0x0 4294967295 ends slot -12",
                        "[1] 0 IS_UNDEF",
                        "[2] 4 IS_LONG 3 116 0x0 0 in slot -12");
    }

    @Test
    void lookingAtAnObjectBuildsNoPropertyTable() {
        notebook.run("class P { public $x = '<b>'; } $a = ['k' => new P];", "%zval $a['k']");
        assertThat(zval("", "$a['k']")).contains("class P", "properties 0x0", "\"<b>\" $x");
        assertThat(notebook.run("%zval $a['k']").html()).doesNotContain("<b>");
    }

    @Test
    void aHugeArrayIsCut() {
        assertThat(zval("$a = range(1, 1000000);", "$a"))
                .contains("[15]", "… 999984 more")
                .doesNotContain("[16]");
    }

    @Test
    void anUnsetZvalKeepsItsPointer() {
        String before = zval("$a = 'string'; $b = &$a;", "$b");
        String word = before.lines()
                .filter(line -> line.contains("value.ref"))
                .findFirst()
                .orElseThrow();
        assertThat(zval("unset($b);", "$b"))
                .containsSubsequence(
                        word, "u1.v.type 0 IS_UNDEF", "u1.type_info 0", "zend_reference #1", "gc.refcount 1");
        assertThat(zval("unset($a);", "$b"))
                .contains(word.replace("#1 reference", "freed: the pointer dangles"))
                .doesNotContain("zend_reference");
        assertThat(zval("$b = 1;", "$b")).contains("u1.v.type 4 IS_LONG");
    }

    @Test
    void theOldWordIsThatOfTheLastUnsetByAnyRoute() {
        notebook.run("$n = 1; $x = 2.5; $t = true;");
        assertThat(zval(
                        "$n = 7; unset($n, $n); (function () { unset($GLOBALS['x']); })(); unset(${'t' . ''});",
                        "$n $x $t"))
                .containsSubsequence("value.lval 7", "IS_UNDEF", "value.dval 2.5", "IS_UNDEF", "value ?", "IS_UNDEF");
        notebook.run("(function () { $local = 1; extract([]); unset($local); })();");
        assertThat(notebook.attempt("%zval $local").traceback()).contains("$local is not set");
    }

    @Test
    void needsAPathThatLeadsSomewhere() {
        notebook.run("$list = 1;");
        assertThat(notebook.attempt("%zval").traceback()).contains("as in %zval $a");
        assertThat(notebook.attempt("%zval $lsit").traceback()).contains("The nearest is $list");
    }

    /** The plain text, with one space between columns. */
    private String zval(String code, String paths) {
        return notebook.run(code, "%zval " + paths).text().replaceAll(" +", " ");
    }
}
