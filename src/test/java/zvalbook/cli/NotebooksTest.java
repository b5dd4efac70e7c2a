package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.jupyter.TestClient;
import zvalbook.jupyter.TestClient.Exchange;
import zvalbook.jupyter.TestConnection;

/** Runs each notebook in a fresh kernel and holds its saved outputs to the new ones. With -Dsave, saves those. */
class NotebooksTest {
    private static final String SAVE_COMMAND = "mvn test -Dtest=NotebooksTest -Dsave";

    static List<Path> notebooks() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("notebooks"))) {
            return files.filter(file -> file.toString().endsWith(".ipynb"))
                    .filter(file -> !file.toString().contains(".ipynb_checkpoints"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("notebooks")
    void theSavedOutputsAreFresh(Path file, @TempDir Path directory) throws Exception {
        NotebookFile notebook = NotebookFile.read(file);
        runInFreshKernel(directory, notebook);
        if (Boolean.getBoolean("save")) {
            Files.writeString(file, notebook.text());
        }
        assertThat(file)
                .as("stale outputs; save them again with: " + SAVE_COMMAND)
                .hasContent(notebook.text());
    }

    @Test
    void noExerciseOfTheCourseIsSolvedAsItStands() throws IOException {
        List<String> verdicts = new ArrayList<>();
        for (Path file : notebooks()) {
            NotebookFile.read(file).codeCells().stream()
                    .filter(cell -> NotebookFile.source(cell).startsWith("%%exercise"))
                    .forEach(cell -> verdicts.add(cell.get("outputs").toString()));
        }
        assertThat(verdicts).hasSizeGreaterThan(30).allSatisfy(shown -> assertThat(shown)
                .containsPattern("Score: \\d+ of \\d+ \\(\\d+ (wrong|not answered)"));
    }

    /** Only the numbers of the cells go on counting. They are part of file names, so both runs get three digits. */
    @ParameterizedTest
    @MethodSource("notebooks")
    void aSecondRunInOneKernelShowsTheSame(Path file, @TempDir Path directory) throws Exception {
        NotebookFile first = NotebookFile.read(file);
        NotebookFile second = NotebookFile.read(file);
        runInFreshKernel(directory, NotebookFile.ofCells(Collections.nCopies(99, "%memory on")), first, second);
        assertThat(second.codeCells())
                .zipSatisfy(first.codeCells(), (again, once) -> assertThat(withoutCellNumbers(again))
                        .isEqualTo(withoutCellNumbers(once)));
    }

    private static String withoutCellNumbers(JsonObject cell) {
        String readable = Pattern.compile("(?<=base64,)[\\w+/=]+")
                .matcher(cell.toString())
                .replaceAll(picture -> Matcher.quoteReplacement(
                        new String(Base64.getDecoder().decode(picture.group()), StandardCharsets.UTF_8)));
        return readable.replaceAll("(In\\[|\"execution_count\":)\\d+", "$1");
    }

    /** These are copies from the first release, and never change. Their claims hold the figures; views may be redrawn. */
    @ParameterizedTest
    @ValueSource(strings = {"tour", "references", "11-hunting-a-leak"})
    void aReleasedNotebookStillRunsAndPrintsTheSame(String name, @TempDir Path directory) throws Exception {
        NotebookFile notebook = NotebookFile.read(Path.of("src/test/released", name + ".ipynb"));
        List<JsonObject> saved = notebook.outputsOtherThanViews();
        runInFreshKernel(directory, notebook);
        assertThat(notebook.outputsOtherThanViews()).isNotEmpty().isEqualTo(saved);
    }

    private static void runInFreshKernel(Path directory, NotebookFile... notebooks) throws Exception {
        TestConnection connection = TestConnection.create(directory);
        Process kernel = startKernel(connection);
        try (TestClient client = new TestClient(connection)) {
            for (NotebookFile notebook : notebooks) {
                run(notebook, client);
            }
        } finally {
            kernel.destroyForcibly().waitFor();
        }
    }

    private static void run(NotebookFile notebook, TestClient client) {
        notebook.setLanguage(
                client.request("shell", "kernel_info_request", "{}").reply().get("language_info"));
        for (JsonObject cell : notebook.codeCells()) {
            Exchange exchange = client.execute(NotebookFile.source(cell), "{stop_on_error: false, allow_stdin: false}");
            assertThat(exchange.status())
                    .as("cell %s: %s", cell.get("id"), exchange.reply().content())
                    .isEqualTo(NotebookFile.isMeantToFail(cell) ? "error" : "ok");
            NotebookFile.setOutputs(cell, exchange);
        }
    }

    private static Process startKernel(TestConnection connection) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(
                        java,
                        "-cp",
                        classPath,
                        Main.class.getName(),
                        "kernel",
                        connection.file().toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
