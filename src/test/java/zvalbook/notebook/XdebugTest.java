package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import zvalbook.profile.Profile;
import zvalbook.vm.TierPolicy;

/** xdebug_debug_zval(), against a recording of Xdebug 3.2.0 on PHP 8.2. */
class XdebugTest {
    private static final Path RECORDING = Path.of("src/test/resources/zvalbook/library");

    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @EnumSource(TierPolicy.class)
    void printsWhatXdebugPrints(TierPolicy tier) throws IOException {
        String script = Files.readString(RECORDING.resolve("xdebug.php"));
        String printed = new TestNotebook(Profile.DEFAULT, tier).run(script).stdout;
        assertThat(printed.lines()).containsExactlyElementsOf(Files.readAllLines(RECORDING.resolve("xdebug.out")));
    }

    @Test
    void aNotebookMayDeclareItsOwn() {
        TestNotebook own = new TestNotebook();
        own.run("function show() { xdebug_debug_zval('none'); } show();");
        assertThat(own.run("function xdebug_debug_zval($name) { echo \"my $name\"; } show();").stdout)
                .hasToString("my none");
        assertThat(own.attempt("function strlen() {}").failure.message()).startsWith("Cannot redeclare");
    }

    @Test
    void buildsNoTableAndMakesNoRoot() {
        notebook.run("""
                class Point { public $x = 1; }
                function look() {
                    $points = [new Point];
                    $before = memory_get_usage();
                    xdebug_debug_zval('points', 'points[0]->x');
                    return memory_get_usage() - $before;
                }""");
        assertThat(notebook.run("echo look(), ' ', gc_status()['roots'];").stdout)
                .endsWith("\n0 0");
    }

    @Test
    void aDebugInfoThatDropsWhatIsBeingDumpedHarmsNothing() {
        notebook.run("""
                class Meddler {
                    function __debugInfo() { $GLOBALS['list'] = null; return ['k' => 1]; }
                }
                $list = [new Meddler, strrev('ab'), [strrev('cd')]];""");
        assertThat(notebook.run("xdebug_debug_zval('list');").stdout).contains("public $k", "'ba'", "'dc'");
    }
}
