package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;

class ExerciseTest {
    private static final String SHARING = "%%exercise\n$a = strrev('olleh');\n$b = $a;\n";

    private final TestNotebook notebook = new TestNotebook();

    @Test
    void eachClaimGetsAVerdictAndTheCellAScore() {
        Outputs outputs = notebook.run(SHARING + """
                %expect shared($a, $b) == TRUE;
                %expect refcount($a) == 1
                %expect bytes($a) == ?
                %expect refcount($b) == 3
                """);
        assertThat(outputs.order).containsExactly("display");
        assertThat(outputs.text())
                .startsWith("Score: 1 of 4 (2 wrong, 1 not answered)")
                .containsPattern("shared\\(\\$a, \\$b\\) == TRUE +✓ right")
                .containsPattern("refcount\\(\\$a\\) == 1 +✗ wrong +refcount\\(\\$a\\) is 2")
                .containsPattern("bytes\\(\\$a\\) == \\? +\\? not answered")
                .contains("The holders of $a", "The holders of $b");
    }

    @Test
    void aRightAnswerSaysSo() {
        assertThat(notebook.run(SHARING + "%expect refcount($a) == 2").text()).startsWith("Score: 1 of 1\n");
    }

    @Test
    void aBlankGivesNothingAway() {
        assertThat(notebook.run(SHARING + "%expect bytes($a) == ?").text())
                .startsWith("Score: 0 of 1 (1 not answered)")
                .doesNotContain("32", "hello");
    }

    @Test
    void anAnswerThatMakesNoSenseCostsOnlyItself() {
        Outputs outputs = notebook.run(SHARING + "%expect type($a) == strng\n%expect $c == 1\n%expect $a == $b");
        assertThat(outputs.text())
                .startsWith("Score: 1 of 3 (2 wrong)")
                .contains("The nearest is string", "$c is not set");
    }

    @Test
    void codeThatFailsEarnsNothing() {
        Outputs outputs = notebook.attempt(SHARING + "throw new Exception('no');\n%expect refcount($a) == 2");
        assertThat(outputs.failure.name()).isEqualTo("Exception");
        assertThat(outputs.text()).startsWith("Score: 0 of 1").contains("not checked");
    }

    @Test
    void itMayAskAboutAnEarlierCellUnderATitle() {
        notebook.run("$n = 1;");
        Outputs outputs = notebook.run("%%exercise <b>Sharing</b>\n%expect $n == 1");
        assertThat(outputs.text()).startsWith("<b>Sharing</b> · Score: 1 of 1");
        assertThat(outputs.displays.get(0).html()).contains("&lt;b&gt;Sharing");
    }

    @Test
    void otherMagicsKeepTheirTurnAndTheTableStaysAway() {
        notebook.run("$old = new stdClass;");
        Outputs outputs = notebook.run("%%exercise\n%reset\n$a = range(1, 3);\n%expect objects == 0\n%why $a");
        assertThat(outputs.displays).hasSize(2);
        assertThat(outputs.displays.get(0).text()).startsWith("Score: 1 of 1");
        assertThat(outputs.displays.get(1).text()).contains("refcount 1");
    }

    @Test
    void aSealedOneReadsTheAnswersAndGivesNothingAway() {
        Outputs outputs = notebook.run("""
                %%exercise --sealed Sharing
                $a = strrev('olleh');
                echo $a;
                %expect bytes($a) == 1
                %expect refcount($a) == refcount($a)
                %expect length($a) > 0
                %expect output == ?
                %why $a
                """);
        assertThat(outputs.order).containsExactly("display");
        assertThat(outputs.text())
                .startsWith("Sharing · Answered: 1 of 4")
                .containsPattern("== 1 +• answered")
                .containsPattern("== refcount\\(\\$a\\) +✗ wrong +Give the answer itself")
                .containsPattern("> 0 +✗ wrong +Give the answer itself")
                .doesNotContain("32", "hello");
        notebook.run("%expect type($a) == undef");
    }

    @Test
    void withoutClaimsItRunsNothing() {
        Outputs outputs = notebook.attempt("%%exercise\necho 'ran';");
        assertThat(outputs.failure.message()).contains("needs claims");
        assertThat(outputs.stdout).isEmpty();
    }
}
