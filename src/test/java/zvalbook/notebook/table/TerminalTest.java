package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

/** The plain text of views, as a terminal sets it. */
class TerminalTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void columnsLineUpBehindWideCharactersAndCombiningAccents() {
        assertThat(notebook.run("$名字 = '张三😀'; $e = \"e\\u{301}\";").text().lines())
                .startsWith(
                        "Symbol  zval type  Value     Refcount  Heap bytes  Block                   This cell",
                        "$名字   STRING     \"张三😀\"  interned  0           with the compiled code  new",
                        "$e      STRING     \"e\u0301\"       interned  0           with the compiled code  new");
    }

    @Test
    void helpFitsEightyColumns() {
        assertThat(notebook.run("%help").text().lines())
                .contains("%help [magic]", "    Example: %help memory")
                .allMatch(line -> line.length() <= 80);
    }
}
