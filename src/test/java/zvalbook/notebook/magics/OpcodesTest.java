package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class OpcodesTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void listsTheCellAndEachFunctionWithItsFrame() {
        Outputs shown = notebook.run("%%opcodes\n$a = $b . '<i>';\nclass K { function m($x) { return $x + 1; } }");
        assertThat(shown.text())
                .containsSubsequence(
                        "The cell takes a frame of 144 bytes",
                        "T2 = CONCAT CV1($b) string(\"<i>\")",
                        "K::m() takes a frame of 112 bytes: 80 + 16 × (1 variable + 1 temporary)",
                        "T1 = ADD CV0($x) int(1)");
        assertThat(shown.html()).doesNotContain("<i>");
    }

    @Test
    void seesEarlierCellsAndChangesNothing() {
        notebook.run("use function strrev as flip; const LIST_ = ['a', 'b']; function f() { return 'old'; }");
        List<String> before = notebook.run("$a = LIST_;", "$a;").footer();
        Outputs shown = notebook.run("%%opcodes\nfunction g() {} echo f(), flip('x'); $a = LIST_;");
        assertThat(shown.text())
                .contains("INIT_FCALL 0 string(\"f\")", "string(\"strrev\")", "ASSIGN CV0($a) array(...)");
        assertThat(shown.order).containsExactly("display");
        Outputs after = notebook.run("echo (int) function_exists('g');");
        assertThat(after.stdout).isEqualTo("0");
        assertThat(after.footer()).isEqualTo(before);
    }

    @Test
    void codeThatDoesNotCompileIsAnError() {
        assertThat(notebook.attempt("%%opcodes\n$a = ;").failure.name()).isEqualTo("ParseError");
        assertThat(notebook.attempt("%%opcodes\nbreak;").traceback()).contains("--> 2 | break;");
    }

    @Test
    void aLongListIsCut() {
        assertThat(notebook.run("%%opcodes\n" + "$a++;".repeat(599)).text())
                .contains("100 more instructions not shown");
    }
}
