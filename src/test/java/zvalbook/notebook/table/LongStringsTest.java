package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;
import static zvalbook.notebook.TestNotebook.children;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

/** How the table opens a long string, and shows where one has changed. */
class LongStringsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void aLongStringOpensToItsTextAndSoDoesOneInAContainer() {
        Outputs table = notebook.run("$s = str_repeat('ab', 40) . '<end>'; $list = [$s]; $short = 'abc';");
        assertThat(table.element("$s").getTextContent()).contains("ab".repeat(40) + "<end>\"");
        assertThat(table.element("$list").getTextContent()).contains("ab".repeat(40) + "<end>\"");
        assertThat(children(table.element("$short"), "details")).isEmpty();
    }

    @Test
    void aVeryLongOneSaysHowMuchIsMissing() {
        assertThat(notebook.run("$s = str_repeat('x', 5000);").element("$s").getTextContent())
                .contains("x".repeat(1000) + "…\"", "4000 more bytes, not shown");
    }

    @Test
    void aWriteBeyondThePreviewIsShownWithItsSurroundings() {
        Outputs table = notebook.run("$s = str_repeat('-', 5000);", "$s[4000] = 'X';");
        assertThat(table.text().lines())
                .containsSequence(
                        "  differs at offset 4000",
                        "  was \"…--------------------------------…\"",
                        "  now \"…------------X-------------------…\"");
        assertThat(marked(table)).containsExactly("-", "X");
        assertThat(notebook.run("$t = $s;").text()).doesNotContain("differs");
    }

    @Test
    void aShortStringIsMarkedWhereItStands() {
        Outputs table = notebook.run("$s = strrev('olleh');", "$s .= ' you';");
        assertThat(table.row("$s").value()).isEqualTo("\"hello you\"");
        assertThat(marked(table)).containsExactly(" you");
    }

    @Test
    void noCharacterIsSplit() {
        // These two differ only in their last byte.
        Outputs table = notebook.run("$s = str_repeat('中', 40) . '一中';", "$s = str_replace('一', '丁', $s);");
        assertThat(table.text()).contains("differs at offset 120", "now \"…中中中中中中丁中\"");
        assertThat(marked(table)).containsExactly("一", "丁");
    }

    @Test
    void anotherStringAltogetherIsNoEdit() {
        assertThat(notebook.run("$s = str_repeat('a', 50);", "$s = str_repeat('b', 50);")
                        .text())
                .doesNotContain("differs");
    }

    @Test
    void beyondTheCopyTheDifferenceIsGivenAsARange() {
        notebook.run("$s = str_repeat('-', 3000000);", "$other = 1;");
        assertThat(notebook.run("$s[2500000] = 'X';").text()).contains("within offsets 2499584 to 2500607");
        assertThat(notebook.run("$s .= 'more';").text()).contains("differs at offset 3000000", "-more\"");
    }

    @Test
    void theOffsetIsThatOfTheFirstDifferentByteAfterAnyEdit() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int length = 30 + random.nextInt(200);
            int offset = 16 + random.nextInt(length - 15);
            int removed = random.nextInt(length - offset + 1);
            String added = "x".repeat(random.nextInt(100) + (removed == 0 ? 1 : 0));
            Outputs table = notebook.run(
                    "$s = str_repeat('-', " + length + ");",
                    "$s = substr_replace($s, '" + added + "', " + offset + ", " + removed + ");");
            assertThat(table.text())
                    .contains("differs at offset " + (added.isEmpty() ? length - removed : offset) + "\n");
        }
    }

    private static List<String> marked(Outputs table) {
        return children(table.element("$s"), "code").stream()
                .filter(code -> code.getAttribute("style").contains("background-color:rgba"))
                .map(Element::getTextContent)
                .toList();
    }
}
