package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseCommandTest {
    @TempDir
    private Path notebooks;

    @TempDir
    private Path home;

    @BeforeEach
    void writeNotebooks() throws IOException {
        Files.writeString(notebooks.resolve("tour.ipynb"), "tour");
        Files.createDirectory(notebooks.resolve("course"));
        Files.writeString(notebooks.resolve("course/index.ipynb"), "index");
        Files.writeString(notebooks.resolve("course/01.ipynb"), "lesson");
    }

    @Test
    void aSecondCopyBringsBackWhatWasDeletedAndKeepsWhatWasChanged() throws IOException {
        Path folder = home.resolve("my work/php");
        assertThat(copyTo(folder)).startsWith("Copied 3 of 3 files to " + folder);
        Path lesson = Files.writeString(folder.resolve("course/01.ipynb"), "my answers");
        Files.delete(folder.resolve("tour.ipynb"));

        assertThat(copyTo(folder).lines())
                .startsWith(
                        "Kept your own " + lesson,
                        "Copied 1 of 3 files to " + folder + "; the rest were there already");
        assertThat(lesson).hasContent("my answers");
        assertThat(folder.resolve("tour.ipynb")).hasContent("tour");
    }

    @Test
    void theFolderMayBeALinkButNothingIsWrittenThroughALinkInANotebooksPlace() throws IOException {
        Path real = Files.createDirectory(home.resolve("real"));
        Files.createSymbolicLink(real.resolve("tour.ipynb"), home.resolve("elsewhere"));
        assertThat(copyTo(Files.createSymbolicLink(home.resolve("link"), real))).contains("Copied 2 of 3");
        assertThat(real.resolve("course/index.ipynb")).hasContent("index");
        assertThat(home.resolve("elsewhere")).doesNotExist();
    }

    @Test
    void linksBetweenTheNotebooksAndTheManualFollowTheMove() throws IOException {
        Files.writeString(notebooks.resolve("tour.ipynb"), "[a](../docs/table.md#rows) ../docs/");
        Files.writeString(notebooks.resolve("course/01.ipynb"), "[a](../../docs/table.md) [b](../tour.ipynb)");
        Files.createDirectory(notebooks.resolve("docs"));
        Files.writeString(notebooks.resolve("docs/table.md"), "[a](../notebooks/tour.ipynb)");
        copyTo(home);
        assertThat(home.resolve("tour.ipynb")).hasContent("[a](docs/table.md#rows) ../docs/");
        assertThat(home.resolve("course/01.ipynb")).hasContent("[a](../docs/table.md) [b](../tour.ipynb)");
        assertThat(home.resolve("docs/table.md")).hasContent("[a](../tour.ipynb)");
        assertThat(copyTo(home)).doesNotContain("Kept");
    }

    @Test
    void theManualLinksToNothingThatIsLeftBehind() throws IOException {
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("docs"), "*.md")) {
            for (Path page : pages) {
                assertThat(Files.readString(page)).as("%s", page).doesNotContainPattern("]\\(\\.\\./(?!notebooks/)");
            }
        }
    }

    @Test
    void aFileInAFoldersPlaceIsNamedAndKept() throws IOException {
        Path file = Files.writeString(home.resolve("course"), "notes");
        assertThatThrownBy(() -> copyTo(home)).hasMessage("cannot copy the course, since " + file + " is not a folder");
        assertThat(file).hasContent("notes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "a b", ""})
    void whatIsNotOneFolderIsRefused(String args) {
        assertThatThrownBy(() -> CourseCommand.run(List.of(args.split(" ")))).isInstanceOf(UsageException.class);
    }

    private String copyTo(Path folder) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        CourseCommand.copy(notebooks, folder, new PrintStream(printed, true, UTF_8));
        return printed.toString(UTF_8);
    }
}
