package zvalbook.cli;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.RealJupyter;

/** Installs the packaged kernel and runs the Python tests, which talk to it through Jupyter's own client. */
class KernelIT {
    private static final Path TESTS = Path.of("src/test/jupyter");

    @TestFactory
    Stream<DynamicTest> throughRealJupyter(@TempDir Path home) throws Exception {
        RealJupyter jupyter = new RealJupyter(home);
        jupyter.installKernel();
        return modules().stream()
                .map(module -> dynamicTest(
                        module,
                        () -> jupyter.run(
                                "python", "-m", "unittest", "discover", "-s", TESTS.toString(), "-p", module)));
    }

    private static List<String> modules() throws IOException {
        try (Stream<Path> files = Files.list(TESTS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.startsWith("test_"))
                    .sorted()
                    .toList();
        }
    }
}
