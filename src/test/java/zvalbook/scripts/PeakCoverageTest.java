package zvalbook.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A builtin of these topics must have a call in {@code src/test/php/peaks}, where its peak is held against PHP's. */
class PeakCoverageTest {
    /** The name in a signature. Magic methods are left out, since scripts reach them without naming them. */
    private static final Pattern BUILTIN =
            Pattern.compile("@Builtin\\(\\s*(?:value = )?\"(?:[^\"]*function )?([a-z]\\w*)\\(");

    private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

    @ParameterizedTest
    @ValueSource(strings = {"arrays", "containers", "iterators", "json", "objects", "variables"})
    void everyBuiltinIsMeasured(String topic) throws IOException {
        Set<String> builtins = namesIn(Path.of("src/main/java/zvalbook/library", topic), ".java", BUILTIN);
        // These add to the records of the engine, and take nothing else.
        builtins.removeIf(name -> name.startsWith("spl_autoload") || name.equals("class_alias"));
        assertThat(builtins).isNotEmpty();
        builtins.removeAll(namesIn(Path.of("src/test/php/peaks"), ".php", CALL));
        assertThat(builtins).as("builtins with no call in src/test/php/peaks").isEmpty();
    }

    private static Set<String> namesIn(Path folder, String suffix, Pattern pattern) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(suffix)).toList()) {
                text.append(Files.readString(file));
            }
        }
        return pattern.matcher(text).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }
}
