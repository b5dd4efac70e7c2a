package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.kit.Display;

class ProfileMagicTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void thePeakAndTheEndHaveTheirOwnCalls() {
        notebook.run("""
                function load() {
                    $text = str_repeat('x', 100000);
                    return substr($text, 0, 5000);
                }
                """);
        assertThat(profile("$kept = load();"))
                .containsSubsequence(
                        "Peak +110592 bytes, at In[1]:3, in substr(). At the end +8192 bytes.",
                        "Alive at the peak: 110592 bytes in 2 allocations",
                        "110592 line 2: $kept = load();",
                        "102400 load() In[1]:2",
                        "102400 str_repeat()",
                        "8192 load() In[1]:3",
                        "Alive at the end: 8192 bytes in 1 allocation",
                        "8192 load() In[1]:3",
                        "In[1]:2 $text = str_repeat('x', 100000); 1 102400 102400 0");
    }

    @Test
    void copiesAreChargedToTheLineThatWrote() {
        notebook.run("$list = range(1, 100);");
        assertThat(profile("for ($i = 0; $i < 3; $i++) { $copy = $list;\n$copy[0] = 0; }"))
                .contains("line 3 $copy[0] = 0; } 3 4800");
    }

    @Test
    void whatWasThereBeforeIsSetApart() {
        notebook.run("$old = str_repeat('x', 5000);");
        assertThat(profile("unset($old);"))
                .contains(
                        "Never above the start. At the end -8192 bytes.",
                        "Alive at the end: nothing that the cell allocated; 8192 older bytes were freed or resized");
        assertThat(profile("$n = 1;")).containsExactly("The cell allocated and freed nothing.");
    }

    @Test
    void theCollectorsRunsAreMarkedOrCounted() {
        String loop = "for ($i = 0; $i < %d; $i++) { $o = new stdClass; $o->o = $o; $o = null; gc_collect_cycles(); }";
        assertThat(profile(loop.formatted(2)))
                .anyMatch(line -> line.matches("at \\d+: collector"))
                .anyMatch(line -> line.contains("collector runs 2"))
                .noneMatch(line -> line.contains("The chart marks"));
        assertThat(profile(loop.formatted(500)))
                .anyMatch(line -> line.matches("The chart marks \\d\\d of the collector's 500 runs\\."));
    }

    @Test
    void aCellThatFailsStillHasItsProfile() {
        notebook.run(
                "ini_set('memory_limit', '4M'); function fill() { while (true) { $all[] = str_repeat('x', 9000); } }");
        Outputs limit = notebook.attempt("%%profile\nfill();");
        assertThat(limit.failure.message()).startsWith("Allowed memory size");
        assertThat(linesOf(limit))
                .anyMatch(line -> line.matches("3\\d{6} str_repeat\\(\\)"))
                .contains("Alive at the end: nothing that the cell allocated");

        Outputs thrown = notebook.attempt("%%profile\n$s = str_repeat('x', 5000); throw new Exception;");
        assertThat(thrown.failure.name()).isEqualTo("Exception");
        assertThat(linesOf(thrown)).contains("Alive at the end: 8192 bytes in 1 allocation");

        Outputs stopped = notebook.attempt(
                "%%profile\n$t = str_repeat('x', 5000); display_html('go'); while (true) {}",
                notebook.new Outputs() {
                    @Override
                    public void display(Display display) {
                        super.display(display);
                        notebook.session.interrupt();
                    }
                });
        assertThat(stopped.failure.name()).contains("Interrupt");
        assertThat(linesOf(stopped)).anyMatch(line -> line.contains("At the end +8192 bytes"));
    }

    @Test
    void aLongStackIsFoldedAndADeepOneCut() {
        StringBuilder chain = new StringBuilder();
        StringBuilder branching = new StringBuilder();
        for (int i = 0; i < 30; i++) {
            chain.append("function a%d() { return a%d(); }\n".formatted(i, i + 1));
            branching.append("function b%d() { return [str_repeat('x', 5000),\nb%d()]; }\n".formatted(i, i + 1));
        }
        notebook.run(chain + "function a30() { return range(1, 999); }", branching + "function b30() {}");
        assertThat(profile("$a = a0();")).anyMatch(line -> line.endsWith("… 29 calls …"));
        assertThat(profile("$b = b0();"))
                .contains("A flame graph has 16 rows. The tables include the deeper calls.")
                .anyMatch(line -> line.matches("\\d+ more lines .*"));
    }

    @Test
    void compiledCodeIsMarkedAsAnEstimate() {
        assertThat(profile("eval('function made() { return [1, 2]; }');"))
                .anyMatch(line -> line.startsWith("Compiled code is an estimate"));
    }

    @Test
    void codeStaysText() {
        Outputs outputs = notebook.run("%memory off", "%%profile\n$s = str_repeat('<b title=\"&', 999);");
        assertThat(outputs.html()).contains("&lt;b title=&quot;&amp;").doesNotContain("<b ");
    }

    private List<String> profile(String code) {
        return linesOf(notebook.run("%%profile\n" + code));
    }

    private static List<String> linesOf(Outputs outputs) {
        return outputs.displays.stream()
                .map(Display::text)
                .filter(text -> text.contains("Bytes in use") || text.startsWith("The cell allocated"))
                .flatMap(String::lines)
                .map(line -> line.strip().replaceAll(" +", " "))
                .toList();
    }
}
