package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.notebook.DumpFile;
import zvalbook.notebook.DumpFile.Node;
import zvalbook.notebook.TestNotebook;
import zvalbook.notebook.TestNotebook.Outputs;
import zvalbook.view.export.Destination;
import zvalbook.view.kit.Display;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.files.Latin1;

@DisabledOnOs(OS.WINDOWS)
class DumpTest {
    private static final String GLOBALS = "(Global variables)";

    private final TestNotebook notebook = new TestNotebook();

    @TempDir
    private Path folder;

    @BeforeEach
    void enterTheFolder() {
        notebook.session.vm().settings().setWorkingDirectory(folder);
    }

    @Test
    void nodesAndEdgesHavePhpsNames() throws IOException {
        DumpFile dump = dumpAfter("""
                namespace Shop;
                class Order { static $last; function __construct(private array $lines) {} }
                function remember($x) { static $seen; $seen = $x; }
                $text = str_repeat("é\\"", 2);
                $order = Order::$last = new Order([$text, 'key' => $text, -1 => $text, PHP_INT_MAX => $text]);
                remember($order);
                $plain = (object) ['a b' => $order];
                $f = fn () => $order;
                $alias = &$text;
                """);
        Node order = dump.at(GLOBALS, "$order");
        assertThat(order.name()).isEqualTo("Shop\\Order");
        assertThat(order.size()).isEqualTo(56);
        assertThat(dump.at(GLOBALS, "$order", "lines").edges())
                .map(DumpFile.Edge::label)
                .containsExactly("[0]", "key", "-1", "9223372036854775807");
        assertThat(dump.at(GLOBALS, "$alias", "value").name()).isEqualTo("é\"é\"");
        assertThat(List.of(
                        dump.at(GLOBALS, "$plain", "a b"),
                        dump.at(GLOBALS, "$f", "$order"),
                        dump.at("(Statics)", "Shop\\Order::$last"),
                        dump.at("(Statics)", "Shop\\remember()::$seen", "value")))
                .containsOnly(order);
        assertThat(dump.at(GLOBALS, "$plain").size()).as("with its table").isEqualTo(40 + 56 + 320);
        assertThat(dump.bytes())
                .isEqualTo(notebook.session.vm().heap().allocator().used());
    }

    @Test
    void whatKeepsNothingAliveIsWeak() throws IOException {
        DumpFile dump = dumpAfter("""
                class Loop { public $self; public $key; }
                $key = new stdClass; $pointer = WeakReference::create($key);
                $map = new WeakMap; $map[$key] = range(1, 3);
                $loop = new Loop; $loop->self = $loop; $loop->key = $key; unset($loop);
                """);
        assertThat(DumpFile.edge(dump.at(GLOBALS, "$pointer"), "weak target").type())
                .isEqualTo("weak");
        Node map = dump.at(GLOBALS, "$map");
        assertThat(map.edges()).hasSize(2).allMatch(edge -> edge.type().equals("weak"));
        assertThat(dump.at(GLOBALS, "$key", "its value in WeakMap @" + map.id()).name())
                .isEqualTo("array");
        Node loop = dump.at("(Garbage)", "[0]");
        assertThat(loop.name()).isEqualTo("Loop (garbage)");
        assertThat(loop.edges()).map(DumpFile.Edge::type).containsExactly("property", "weak");
    }

    @Test
    void aBlockKeepsItsIdAndANewOneAtItsAddressGetsAHigherOne() throws IOException {
        DumpFile first = dumpAfter("$kept = new stdClass; $gone = new stdClass; $grown = str_repeat('x', 9);");
        DumpFile second = dumpAfter("$gone = null; $gone = new stdClass; $grown .= str_repeat('y', 5000);");
        for (String same : List.of("$kept", "$grown")) {
            assertThat(second.at(GLOBALS, same).id())
                    .isEqualTo(first.at(GLOBALS, same).id());
        }
        assertThat(first.nodes())
                .filteredOn(node -> node.id() % 2 == 1)
                .allMatch(node -> node.id() < second.at(GLOBALS, "$gone").id());
        assertThat(second.at(GLOBALS, "$grown").name()).hasSizeLessThan(1100).endsWith("… (5009 bytes)");
    }

    @Test
    void aDumpLeavesTheTablesNumbersAlone() throws IOException {
        dumpAfter("$list = [[strrev('ab')], new stdClass];");
        TestNotebook other = new TestNotebook();
        other.run("$list = [[strrev('ab')], new stdClass];");
        assertThat(notebook.run("$s = strrev('cd');").row("$s"))
                .isEqualTo(other.run("$s = strrev('cd');").row("$s"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "my héap.heapsnapshot | my héap.heapsnapshot",
                "\"two words.json\" | two words.json",
                "it's \"<b>\" | it's \"<b>\"",
                "'$a' | $a",
                "--force '--force' | --force",
                "a b --force | a b"
            })
    void aNameMayHaveSpacesAccentsAndQuotes(String argument, String name) throws IOException {
        Outputs outputs = notebook.run("%dump " + argument);
        assertThat(outputs.document().getTextContent()).contains("Wrote " + name + ":");
        assertThat(files()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | needs the name of a file",
                "--force | needs the name of a file",
                "-f x | takes only --force",
                "$a | writes the whole heap",
                "old | it exists. Choose another name, or add --force",
                "none/x | its folder does not exist",
                "old/x | Not a directory",
                "--force . | names a folder",
                "new/ | names a folder",
                "--force dangling | not a regular file"
            })
    void aBadDestinationIsRefusedBeforeTheCellRuns(String argument, String cause) throws IOException {
        Files.writeString(folder.resolve("old"), "mine");
        Files.createSymbolicLink(folder.resolve("dangling"), folder.resolve("nowhere"));
        Outputs refused = notebook.attempt("echo 'ran';\n%dump " + argument);
        assertThat(refused.failure.message()).contains(cause);
        assertThat(refused.stdout).isEmpty();
        assertThat(files()).containsExactly("dangling", "old");
        assertThat(folder.resolve("old")).hasContent("mine");
    }

    @Test
    void forceReplacesTheFileBehindALink() throws IOException {
        Files.writeString(folder.resolve("old"), "mine");
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("old"));
        notebook.run("%dump --force link");
        assertThat(folder.resolve("link")).isSymbolicLink();
        assertThat(DumpFile.read(folder.resolve("old")).named(GLOBALS)).hasSize(1);
    }

    @Test
    void aFileThatAppearsMeanwhileIsNotReplaced() throws IOException {
        Destination file = Destination.of(folder, "late", false);
        assertThatThrownBy(() -> file.write(out -> Files.writeString(folder.resolve("late"), "mine")))
                .hasMessageContaining("it exists");
        assertThat(files()).containsExactly("late");
        assertThat(folder.resolve("late")).hasContent("mine");
    }

    @Test
    void anInterruptLeavesTheOldFileAndNoOther() throws IOException {
        Files.writeString(folder.resolve("old"), "mine");
        Outputs stopped = notebook.attempt(
                "1\n%dump --force old",
                notebook.new Outputs() {
                    @Override
                    public void result(Display display) {
                        notebook.session.interrupt();
                    }
                });
        assertThat(stopped.failure.message()).isEqualTo("the view was stopped");
        assertThatThrownBy(() -> Destination.of(folder, "old", true).write(out -> {
                    out.write(new byte[1 << 20]);
                    throw new IllegalStateException("halfway");
                }))
                .hasMessage("halfway");
        assertThat(files()).containsExactly("old");
        assertThat(folder.resolve("old")).hasContent("mine");
    }

    private DumpFile dumpAfter(String code) throws IOException {
        notebook.run(code, "%dump --force heap.heapsnapshot");
        return DumpFile.read(folder.resolve("heap.heapsnapshot"));
    }

    private List<String> files() throws IOException {
        try (var listing = Files.list(folder)) {
            return listing.map(file -> Latin1.decode(FilePaths.nameOf(file.getFileName())))
                    .sorted()
                    .toList();
        }
    }
}
