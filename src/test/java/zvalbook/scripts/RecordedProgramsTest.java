package zvalbook.scripts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import zvalbook.library.Library;
import zvalbook.profile.Profile;
import zvalbook.vm.Console;
import zvalbook.vm.Vm;
import zvalbook.vm.VmThread;

/** One-line programs, most of which end in a fatal error, against what {@code record-compiler} saw real PHP print. */
class RecordedProgramsTest {
    private static final Pattern PROGRAM = Pattern.compile("(?m)^(\\S.*)\n((?: .*\n)*)");

    @TestFactory
    Stream<DynamicTest> printWhatPhpPrints() throws IOException {
        return PROGRAM.matcher(Files.readString(Path.of("src/test/resources/zvalbook/vm/programs.txt")))
                .results()
                .map(program -> dynamicTest(program.group(1), () -> assertThat(lines(run(program.group(1))))
                        .isEqualTo(lines(program.group(2)))));
    }

    private static List<String> lines(String text) {
        return text.lines().filter(line -> !line.isEmpty()).map(String::strip).toList();
    }

    private static String run(String code) {
        StringBuilder printed = new StringBuilder();
        Console console = new Console() {
            @Override
            public void write(byte[] bytes, int from, int to) {
                printed.append(new String(bytes, from, to - from, ISO_8859_1));
            }

            @Override
            public void writeError(byte[] bytes, int from, int to) {}

            @Override
            public String readLine(String prompt) {
                return null;
            }
        };
        return VmThread.call(() -> {
            Vm vm = Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.SCRIPT, true, List.of("test.php")), console);
            vm.runScript("<?php " + code, "test.php");
            vm.audit();
            return printed.toString();
        });
    }
}
