package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JvmFlagsTest {
    private static final Pattern OWN_METHOD = Pattern.compile("CompileCommand=\\w+,(zvalbook[\\w.]+)::(\\w+)");

    /** HotSpot ignores a command for a method that has been renamed. */
    @Test
    void theMethodsThatFlagsNameExist() throws IOException, ClassNotFoundException {
        List<MatchResult> named = OWN_METHOD
                .matcher(Files.readString(Path.of("kernel/kernel.json")))
                .results()
                .toList();

        assertThat(named).isNotEmpty();
        for (MatchResult method : named) {
            assertThat(Class.forName(method.group(1)).getDeclaredMethods())
                    .extracting(Method::getName)
                    .contains(method.group(2));
        }
    }
}
