package zvalbook.fuzz;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import zvalbook.jupyter.WireTarget;
import zvalbook.notebook.MagicTarget;
import zvalbook.vm.VmThread;

/** Gives each fuzz target its seeds and the inputs that once broke it, without a fuzzer. */
class KeptInputsTest {
    private static final Path INPUTS = Path.of("src/test/fuzz/inputs");
    private static final Map<String, Consumer<byte[]>> TARGETS = Map.of(
            "php",
            PhpTarget::fuzzerTestOneInput,
            "magic",
            MagicTarget::fuzzerTestOneInput,
            "wire",
            WireTarget::fuzzerTestOneInput,
            "unserialize",
            UnserializeTarget::fuzzerTestOneInput,
            "json",
            JsonTarget::fuzzerTestOneInput,
            "date",
            DateTarget::fuzzerTestOneInput,
            "filter",
            FilterTarget::fuzzerTestOneInput,
            "ini",
            IniTarget::fuzzerTestOneInput,
            "regex",
            RegexTarget::fuzzerTestOneInput,
            "text",
            TextTarget::fuzzerTestOneInput);

    @TestFactory
    Stream<DynamicTest> theTargetHolds() throws IOException {
        try (Stream<Path> files = Files.walk(INPUTS)) {
            return files.filter(Files::isRegularFile).sorted().map(KeptInputsTest::testOf).toList().stream();
        }
    }

    private static DynamicTest testOf(Path file) {
        Path name = INPUTS.relativize(file);
        Consumer<byte[]> target = TARGETS.get(name.getName(0).toString());
        return dynamicTest(name.toString(), () -> {
            byte[] input = Files.readAllBytes(file);
            VmThread.call(() -> {
                target.accept(input);
                return input;
            });
        });
    }
}
