package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.kit.Display;

/** With a shell script in place of php. {@link VerifyIT} has the real one. */
@DisabledOnOs(OS.WINDOWS)
class VerifyTest {
    private final TestNotebook notebook = new TestNotebook();
    private Path directory;
    private Verifier verifier;

    @BeforeEach
    void makePath(@TempDir Path empty) {
        directory = empty;
        verifier = new Verifier(notebook, directory);
    }

    /** In the body, {@code say} reports as the replay script would. */
    private void installPhp(String body) throws IOException {
        Path php = Files.writeString(directory.resolve("php"), """
                #!/bin/sh
                for script; do :; done
                mark=$(sed -n 's/.*STDOUT, "\\([^ ]*\\) .*/\\1/p' "$script")
                say() { echo "$mark $*"; }
                """ + body);
        assertThat(php.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void withoutPhpItSaysSo() {
        notebook.run("$a = 1;");
        Outputs outputs = verifier.verify("");
        assertThat(outputs.text()).contains("Nothing was compared.", "There is no php on the kernel's PATH");
        assertThat(outputs.displays).hasSize(1);
        assertThat(outputs.failure).isNull();
    }

    @Test
    void itStartsFromTheLastReset() throws IOException {
        installPhp("");
        notebook.run("$a = 1;", "%reset");
        assertThat(verifier.verify("").text()).contains("No code has run since the last reset.");
    }

    @Test
    void aTracedCellIsReplayedAsAnyOther() throws IOException {
        installPhp("say version 8.5.0; printf one; say ran; say done; printf two; say ran; say done");
        notebook.run("echo 'one';", "%%trace\necho 'two';");
        assertThat(verifier.verify("").text()).contains("In 2 cells", "confirms 2 outputs", "with no difference");
    }

    @Test
    void eachDifferenceIsListedAsText() throws IOException {
        installPhp("say version 8.1.2; printf '<b>'; say ran; say saw string 2 -; say saw double - -; say done");
        notebook.run("$a = strrev('ab'); $i = 1; echo '<i>';");
        Outputs outputs = verifier.verify("");
        assertThat(outputs.displays.get(0).text()).startsWith("Running your code a second time");
        assertThat(outputs.text())
                .contains("PHP 8.1.2 confirms 0 outputs, 1 type and 0 refcounts, with 3 differences.")
                .contains("This php is version 8.1.2, and the notebook models 8.5.")
                .containsPattern("refcount of \\$a +1 +2")
                .containsPattern("type of \\$i +LONG +DOUBLE");
        assertThat(outputs.document().getTextContent()).contains("<i>", "<b>");
    }

    @Test
    void whatPhpDidNotAnswerIsNotConfirmed() throws IOException {
        installPhp("say version 8.5.0; say ran; say saw string - -; say done; echo crashed");
        notebook.run("$a = strrev('ab');", "$b = $a;");
        assertThat(verifier.verify("").text())
                .contains("In 1 cell,", "1 type and 0 refcounts", "1 refcount not compared")
                .contains("Nothing from In[2] on was compared: php ended, after printing: crashed.")
                .doesNotContain("the notebook models");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            function f() {}            | declared a function, class or constant again
            str_repeat('x', 1 << 30);  | ended in a fatal error
            exit;                      | called exit
            readline();                | read input
            """)
    void itStopsBeforeACellThatPhpCannotRepeat(String cell, String reason) throws IOException {
        installPhp("say version 8.5.0; say ran; say done");
        notebook.run("function f() {}");
        notebook.attempt(cell);
        notebook.run("echo 1;");
        assertThat(verifier.verify("").text())
                .contains("In 1 cell,", "stops before In[2], which " + reason + ". That cell and the 1 after it were");
    }

    @Test
    void aPhpThatNeverEndsIsStopped() throws IOException {
        installPhp("sleep 600");
        notebook.run("$a = 1;");
        assertThat(verifier.verify("1").text()).contains("Nothing was compared.", "stopped after 1 s");
    }

    @Test
    void aPhpThatNeverStopsPrintingIsStopped() throws IOException {
        installPhp("yes");
        notebook.run("$a = 1;");
        assertThat(verifier.verify("").text()).contains("stopped for printing too much");
    }

    @Test
    void anInterruptEndsIt() throws IOException {
        installPhp("sleep 600");
        notebook.run("$a = 1;");
        Outputs outputs = verifier.verify("600", notebook.new Outputs() {
            @Override
            public void display(Display display) {
                super.display(display);
                notebook.session.interrupt();
            }
        });
        assertThat(outputs.text()).contains("the replay was interrupted");
        assertThat(outputs.failure.name()).isEqualTo("Interrupted");
        notebook.run("$a++;\n%expect $a == 2");
    }

    @Test
    void theLimitMustBeANumberOfSeconds() {
        assertThat(notebook.attempt("%verify soon").failure.message()).contains("seconds, or nothing, but got 'soon'");
    }
}
