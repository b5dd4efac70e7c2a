package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.view.table.VariablesPanel;
import zvalbook.view.table.VariablesPanel.Line;

/** The lines of JupyterLab's variables panel. */
class VariablesPanelTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void askingStartsNoVm() {
        assertThat(notebook.session.latestReport()).isEmpty();
    }

    @Test
    void eachLineHasTheTablesFigures() {
        assertThat(textOf(panelAfter("$a = strrev('olleh'); $b = $a; $r = &$b; $t = 'text'; $i = 1;")))
                .containsExactly(
                        "$a: STRING · rc 2 · 32 B · #1 · \"hello\"",
                        "$b: REFERENCE · rc 2 → 2 · 32 → 32 B · #2 · \"hello\"",
                        "$r: REFERENCE · rc 2 → 2 · 32 → 32 B · #2 · \"hello\"",
                        "$t: STRING · interned · \"text\"",
                        "$i: LONG · 1");
    }

    @Test
    void anObjectOpensWithoutRunningItsCodeAndACycleEnds() {
        Line object = panelAfter("""
                class Loop {
                    private $n = 1;
                    public $self;
                    function __debugInfo() { throw new Exception; }
                }
                $o = new Loop; $o->self = $o;""").get(0);
        assertThat(textOf(object.children())).first().isEqualTo("private n: LONG · 1");
        assertThat(object.children().get(1).words()).isEqualTo(object.words());
        assertThat(object.children().get(1).children()).isEmpty();
    }

    @Test
    void whatIsCutIsSaid() {
        List<Line> lines = panelAfter("$big = range(1, 1000); for ($i = 0; $i < 500; $i++) { ${\"v$i\"} = $i; }");
        assertThat(textOf(lines.get(0).children())).last().isEqualTo("…: 984 more, not shown");
        assertThat(textOf(lines)).last().asString().matches("…: \\d+ more, not shown");
    }

    @Test
    void sharingCannotBlowTheTreeUp() {
        List<Line> lines =
                panelAfter("$a = [1]; for ($i = 0; $i < 50; $i++) { ${\"v$i\"} = $a = array_fill(0, 16, $a); }");
        assertThat(all(lines).count()).isLessThan(12_500);
    }

    @Test
    void unsetAndResetRemoveLines() {
        notebook.run("$a = 1; $b = 2;");
        assertThat(textOf(panelAfter("unset($a);"))).containsExactly("$b: LONG · 2");
        assertThat(panelAfter("%reset")).isEmpty();
    }

    private List<Line> panelAfter(String cell) {
        notebook.run(cell);
        return VariablesPanel.of(notebook.session.latestReport().orElseThrow());
    }

    private static List<String> textOf(List<Line> lines) {
        return lines.stream().map(line -> line.name() + ": " + line.words()).toList();
    }

    private static Stream<Line> all(List<Line> lines) {
        return lines.stream().flatMap(line -> Stream.concat(Stream.of(line), all(line.children())));
    }
}
