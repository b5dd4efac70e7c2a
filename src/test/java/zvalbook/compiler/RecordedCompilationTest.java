package zvalbook.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.compiler.code.Disassembler;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.context.CompileError;
import zvalbook.syntax.SyntaxError;

/** Holds the compiler against what {@code src/test/oracle/record-compiler} recorded from real PHP. */
class RecordedCompilationTest {
    private static final Path INPUTS = Path.of("src/test/resources/zvalbook/compiler");

    private final FakeEnvironment environment = new FakeEnvironment();

    RecordedCompilationTest() {
        Stream.of(
                        "assert($assertion, $description = null)",
                        "extract(#[PreferRef] &$array, $flags = 0)",
                        "in_array($needle, $haystack, $strict = false)",
                        "max($value, ...$values)",
                        "sort(&$array)",
                        "sprintf($format, ...$values)",
                        "substr($string, $offset, $length = null)",
                        "trim($string)")
                .forEach(environment::addBuiltin);
    }

    static List<String> programs() throws IOException {
        try (Stream<Path> files = Files.list(INPUTS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".php"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void emitsTheEnginesInstructionsAndCountsItsTemporaries(String program) throws IOException {
        environment.compileFile(Files.readString(INPUTS.resolve(program)));

        String listing = environment.compiled.stream()
                .filter(code -> code.header().kind() != FunctionCode.Kind.INITIALIZER)
                .map(code -> Disassembler.list(code.header().name().toString(), code))
                .collect(Collectors.joining());
        String recorded = Files.readString(INPUTS.resolve(program.replace(".php", ".opcodes")));
        assertThat(Listing.normalise(listing)).isNotEmpty().isEqualTo(Listing.normalise(recorded));
        assertThat(environment.audit()).isEmpty();
    }

    static Stream<Arguments> diagnostics() throws IOException {
        return Stream.of(Files.readString(INPUTS.resolve("diagnostics.txt")).split("\n(?! )"))
                .map(entry -> entry.lines().map(String::strip).toList())
                .map(lines -> Arguments.of(lines.get(0), lines.subList(1, lines.size())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("diagnostics")
    void reportsWhatPhpReportsAndLeaksNothing(String code, List<String> recorded) {
        try {
            environment.compileFile("<?php " + code.replace('¶', '\n'));
        } catch (CompileError error) {
            environment.diagnostics.add(error.line() + ": Fatal error: " + error.getMessage());
        } catch (SyntaxError error) {
            String label = error.kind() == SyntaxError.Kind.PARSE_ERROR ? "Parse error" : "Fatal error";
            environment.diagnostics.add(error.line() + ": " + label + ": " + error.getMessage());
        }
        assertThat(environment.diagnostics).isEqualTo(recorded);
        assertThat(environment.audit()).isEmpty();
    }
}
