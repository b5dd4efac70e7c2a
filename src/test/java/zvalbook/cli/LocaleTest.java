package zvalbook.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The commands in a process of their own, under a locale that knows only ASCII. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class LocaleTest {
    @TempDir
    private Path directory;

    @Test
    void aScriptKeepsItsBytesAndMayNameFilesWithAnyBytes() throws Exception {
        String script = """
                \ufeff<?php
                mkdir('a é+%41');
                file_put_contents("a é+%41/\\xe9.php", '<?php echo bin2hex(basename(__FILE__)), basename(__DIR__);');
                include "a é+%41//\\xe9.php";
                chdir('a é+%41');
                echo ' ', bin2hex(scandir('.')[2]), ' ', (int) is_file("\\xe8.php"), ' ', basename(getcwd()), '
                ';
                """;
        Files.writeString(directory.resolve("script.php"), script.replace("\n", "\r\n"));
        assertThat(zvalbook("run", "script.php")).isEqualTo("\ufeffe92e706870a é+%41 e92e706870 0 a é+%41\r\n");
    }

    @Test
    void messagesAreUtf8() throws Exception {
        Files.writeString(directory.resolve("connection.json"), "{\"transport\": \"télépathie\"}");
        assertThat(zvalbook("kernel", "connection.json"))
                .isEqualTo("zvalbook: cannot use the connection file connection.json:"
                        + " the transport \"télépathie\" is not supported, only \"tcp\"\n");
    }

    @Test
    void aCellScriptInLatin1KeepsItsBytes() throws Exception {
        Files.writeString(directory.resolve("cells.php"), "<?php\r\n// %%\r\necho 'é';\r\n", ISO_8859_1);
        assertThat(zvalbook("snapshots", "cells.php")).containsPattern("\"output\": ?\"(é|\\\\u00e9)\"");
    }

    private String zvalbook(String command, String file) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        ProcessBuilder launch = new ProcessBuilder(java, "-cp", classes, Main.class.getName(), command, file);
        launch.environment().put("LC_ALL", "C");
        Process process =
                launch.directory(directory.toFile()).redirectErrorStream(true).start();
        try {
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } finally {
            process.destroy();
        }
    }
}
