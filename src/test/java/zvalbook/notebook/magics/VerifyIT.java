package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.notebook.TestNotebook;

/** {@code %verify} on real PHP, without the probe. */
class VerifyIT {
    private final TestNotebook notebook = new TestNotebook();

    private String verify() throws IOException, InterruptedException {
        return verifyOn("8.5");
    }

    private String verifyOn(String version) throws IOException, InterruptedException {
        return Verifier.onRealPhp(notebook, version).verify("").text();
    }

    @Test
    void everyKindOfValueIsConfirmed() throws Exception {
        notebook.run("""
                enum E { case X; }
                $s = strrev('olleh'); $r = &$s; $literal = 'text'; $list = [1, $s]; $copy = $list; $empty = [];
                $o = new stdClass; $e = E::X; $c = fn () => $o; $file = fopen('php://memory', 'r');
                $i = 1; $j = &$i; $f = 1.5; $yes = true; $no = false; $nothing = null;
                var_dump($o, $file);
                """, "unset($copy); fclose($file);");
        assertThat(verify())
                .contains("confirms 1 output, 32 types and 27 refcounts, with no difference.")
                .doesNotContain("not compared", "the notebook models");
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrays", "cycles", "objects", "reference-steps", "references", "strings"})
    void typesAndCountsOfTheRecordedCasesAreConfirmed(String name) throws Exception {
        String[] cells = Files.readString(Path.of("src/test/oracle/cases", name + ".php"))
                .split("(?m)^// %%.*\\n");
        Arrays.stream(cells).skip(1).forEach(notebook::attempt);
        assertThat(verify()).contains("In " + (cells.length - 1) + " cells").doesNotContain("type of", "refcount of");
    }

    @Test
    void whatANotebookAllowsIsSpeltOut() throws Exception {
        notebook.run(
                "<?php\nnamespace Lib; class Thing {} function f() { return 'f'; }",
                "use Lib\\{Thing, function f as g};",
                "// strict\ndeclare(strict_types=1);\necho g(), $missing;\n$t = new Thing // no semicolon",
                "<?= 'text' ?> and HTML",
                "ob_start(); echo 'held';",
                "ob_end_flush();");
        notebook.attempt("throw new Exception('no');");
        notebook.attempt("$a = ;");
        assertThat(verify()).contains("In 8 cells", "with no difference");
    }

    @Test
    void usersTextStaysText() throws Exception {
        notebook.run("${'a\\'); exit; // é'} = strrev('\"$(true)`'); echo '@MARK@ done', \"\\n\\0\\xff?>\";");
        assertThat(verify()).contains("confirms 1 output, 1 type and 1 refcount, with no difference.");
    }

    @Test
    void lookingRunsNoCodeAndNeitherDoesTheEnd(@TempDir Path directory) throws Exception {
        Path log = directory.resolve("log");
        notebook.run("""
                function note() { file_put_contents('%s', 'ran'); }
                class A { function __debugInfo() { note(); return []; } function __destruct() { note(); } }
                $a = new A; $list = [$a]; register_shutdown_function('note');
                """.formatted(log));
        assertThat(verify()).contains("2 types and 0 refcounts, with no difference", "2 refcounts not compared");
        assertThat(log).doesNotExist();
    }

    @Test
    void aLargeValueIsLeftOut() throws Exception {
        notebook.run("$list = range(1, 1_000_000); echo str_repeat('x', 100_000);");
        assertThat(verify()).contains("0 outputs, 1 type and 0 refcounts", "first 64 KiB confirmed");
    }

    @Test
    void aDifferenceIsFound() throws Exception {
        notebook.run(
                "$a = strrev('ab'); if (class_exists('ReflectionZendExtension')) { $GLOBALS['b'] = $a; echo 'real'; }");
        assertThat(verify()).containsPattern("refcount of \\$a +1 +2").containsPattern("output +\\(none\\) +real");
    }

    @Test
    void anotherVersionIsNoticed() throws Exception {
        notebook.run("$same = 'foo' == 0; $s = strrev('ab'); $list = [$s]; $copy = $list; $literal = 'text'; $e = [];");
        assertThat(verifyOn("7.4"))
                .contains("This php is version 7.4.", "5 types and 5 refcounts, with 1 difference.")
                .containsPattern("type of \\$same +FALSE +TRUE");
    }
}
