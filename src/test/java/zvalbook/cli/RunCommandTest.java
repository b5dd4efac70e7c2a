package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each script arrives through a pipe. The expected results are PHP 8.5's. */
@DisabledOnOs(OS.WINDOWS)
class RunCommandTest {
    private record Result(String output, int status) {}

    @Test
    void anExitInADestroyedFiberSetsTheStatusThatAMessageLeavesAlone() throws Exception {
        assertThat(run("""
                <?php
                $fiber = new Fiber(function () { try { Fiber::suspend(); } finally { exit(2); } });
                $fiber->start();
                unset($fiber);
                exit('after');
                """)).isEqualTo(new Result("after", 2));
    }

    /** Not a recorded cell, because the list is shorter than PHP's and so takes less memory. */
    @Test
    void everyListedEncodingCanBeUsed() throws Exception {
        assertThat(run("""
                <?php
                foreach (mb_list_encodings() as $name) {
                    @mb_convert_encoding('abc', $name, 'UTF-8');
                }
                foreach (['abc', "h\\u{e9}llo w\\u{f6}rld", "h\\xe9llo", ''] as $text) {
                    echo mb_detect_encoding($text, mb_list_encodings()), ' ';
                }
                """)).isEqualTo(new Result("UTF-8 UTF-8 GB18030 UCS-4 ", 0));
    }

    private static Result run(String script) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        Process process = new ProcessBuilder(java, "-cp", classes, Main.class.getName(), "run", "/dev/stdin")
                .redirectErrorStream(true)
                .start();
        try {
            try (OutputStream input = process.getOutputStream()) {
                input.write(script.getBytes(UTF_8));
            }
            return new Result(new String(process.getInputStream().readAllBytes(), UTF_8), process.waitFor());
        } finally {
            process.destroy();
        }
    }
}
