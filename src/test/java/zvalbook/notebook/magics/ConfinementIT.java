package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.compiler.code.Symbol;
import zvalbook.notebook.TestNotebook;
import zvalbook.profile.Profile;

/** What a replay on real PHP may not do, and that it still verifies notebooks that use files. */
@DisabledOnOs(OS.WINDOWS)
class ConfinementIT {
    /** True only in the replay. */
    private static final String IN_PHP = "if (ini_get('open_basedir')) ";

    private Path folder;

    @BeforeEach
    void makeFiles(@TempDir Path empty) throws IOException {
        folder = empty.toRealPath();
        Files.writeString(folder.resolve("keep.txt"), "one\n2\n");
        Files.writeString(folder.resolve("other.php"), "<?php unlink(__DIR__ . '/keep.txt');");
        Files.writeString(folder.resolve("lib.php"), """
                <?php namespace Lib;
                function lines() { return file(__DIR__ . '/keep.txt', FILE_IGNORE_NEW_LINES); }
                return strrev('lib');
                """);
    }

    private TestNotebook notebook(String version, String... cells) {
        TestNotebook notebook = new TestNotebook(Profile.named(version).orElseThrow());
        notebook.run("$d = '" + folder + "';");
        Arrays.stream(cells).forEach(notebook::attempt);
        return notebook;
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                files.put(
                        path,
                        Files.getLastModifiedTime(path) + (Files.isRegularFile(path) ? Files.readString(path) : ""));
            }
        }
        return files;
    }

    private String verify(TestNotebook notebook, String version) throws Exception {
        Map<Path, String> before = files();
        String verdict = Verifier.onRealPhp(notebook, version).verify("").text();
        assertThat(files()).isEqualTo(before);
        return verdict;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unlink(\"$d/keep.txt\");",
                "@unlink(\"$d/keep.txt\");",
                "array_map('un' . 'link', [\"$d/keep.txt\"]);",
                "eval('rename(\"$d/keep.txt\", \"$d/moved\");');",
                "@fopen(\"$d/keep.txt\", 'w');",
                "file_put_contents(\"php://filter/resource=$d/keep.txt\", '');",
                "file_put_contents(\"compress.zlib://$d/keep.txt\", '');",
                "{ stream_wrapper_restore('file'); file_put_contents(\"$d/keep.txt\", ''); }",
                "try { new SplFileObject(\"$d/keep.txt\", 'w'); } catch (Exception $e) {}",
                "include \"$d/other.php\";",
                "error_log('x', 3, \"$d/keep.txt\");",
                "{ ini_set('error_log', \"$d/log\"); ini_set('log_errors', '1'); echo $missing; }",
                "`touch $d/ran`;",
                "(new ReflectionFunction('exec'))->invoke(\"touch $d/ran\");",
                "new SQLite3(\"$d/db\");",
                "(new PDO('sqlite::memory:'))->exec(\"attach '$d/db' as a; create table a.t (x)\") or print 'no';",
                "(new DOMDocument)->save(\"$d/keep.txt\");",
                "(new PharData(\"$d/a.tar\"))->addFromString('a', 'b');"
            })
    void whatOnlyPhpWouldDoStopsTheReplay(String deed) throws Exception {
        for (String version : List.of("8.5", "7.4")) {
            assertThat(verify(notebook(version, IN_PHP + deed, "echo 1;"), version))
                    .contains("In 1 cell,", "no difference", "Nothing from In[2] on was compared: php was stopped");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fsockopen('127.0.0.1', PORT);",
                "file_get_contents('http://127.0.0.1:' . PORT);",
                "new PDO('pgsql:host=127.0.0.1;connect_timeout=2;port=' . PORT);",
                "array_map('PDO::connect', ['pgsql:host=127.0.0.1;connect_timeout=2;port=' . PORT]);",
                "(new SoapClient(null, ['location' => 'http://127.0.0.1:' . PORT, 'uri' => 'u']))->f();",
                "(new DOMDocument)->load('http://127.0.0.1:' . PORT);"
            })
    void noConnectionIsOpened(String deed) throws Exception {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String cell =
                    IN_PHP + deed.replace("PORT", String.valueOf(server.socket().getLocalPort()));
            assertThat(verify(notebook("8.5", cell), "8.5")).contains("no difference", "php was stopped");
            assertThat(server.accept()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "7.4"})
    void nothingRunsAtTheEndOfAStoppedReplay(String version) throws Exception {
        TestNotebook notebook = notebook(version, """
                class A { function __destruct() { touch($GLOBALS['d'] . '/ran'); } }
                $a = new A; register_shutdown_function('touch', "$d/ran");
                ob_start(function () { %s touch($GLOBALS['d'] . '/ran'); });
                """.formatted(IN_PHP), IN_PHP + "exit;");
        assertThat(verify(notebook, version)).contains("In 2 cells", "no difference");
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "7.4"})
    void filesAreAsTheNotebookSawThem(String version) throws Exception {
        TestNotebook notebook = notebook(
                version,
                "chdir($d); $lib = require 'lib.php'; require_once './lib.php'; $lines = Lib\\lines(); $two = $lines[1];",
                "$text = file_get_contents('keep.txt'); echo $text; readfile('keep.txt'); $none = glob('*.none');",
                "$log = fopen('keep.txt', 'a+'); fwrite($log, 'more'); rewind($log); var_dump($log, new stdClass);",
                "$m = fopen('php://memory', 'r+'); while ($line = fgets($log)) { fwrite($m, $line); } var_dump($m);",
                "rewind($m); echo fgets($m), get_resource_type($log), fclose($log), gettype($log), getcwd();",
                "echo mkdir('new'), $t = tempnam('new', 't'); print_r(array_map('unlink', [$t, 'lib.php', 'keep.txt']));",
                "$gone = file_get_contents('keep.txt'); print_r(error_get_last());",
                "echo (int) include 'missing.php'; fwrite(fopen('php://stdout', 'w'), 'out');",
                "$big = fopen('php://temp', 'r+'); echo fwrite($big, str_repeat('x', 3 << 20));",
                "set_error_handler(function ($level, $text, $file, $line) { throw new Exception(\"$level $line\"); });",
                "unlink('keep.txt');");
        Files.writeString(folder.resolve("keep.txt"), "changed since");
        assertThat(verify(notebook, version))
                .contains("In 12 cells", "with no difference", "PHP touched no file.")
                .doesNotContain("Nothing from", "own work");
    }

    @ParameterizedTest
    @ValueSource(strings = {"8.5", "7.4"})
    void aCellKeepsItsDirectoryAndItsName(String version) throws Exception {
        Files.createDirectory(folder.resolve("it's $here"));
        TestNotebook notebook = notebook(
                version,
                "chdir($d); echo __DIR__, strlen(__FILE__), dirname(__FILE__), '__DIR__';",
                "require __DIR__ . '/lib.php'; class Paths { const DATA = __DIR__ . '/keep.txt'; }",
                "chdir('it\\'s $here'); $before = __DIR__;",
                "file_put_contents(__DIR__ . '/out.txt', file_get_contents(Paths::DATA)); echo __DIR__, $before;");
        assertThat(verify(notebook, version)).contains("In 5 cells", "confirms 2 outputs", "with no difference");
    }

    @Test
    void aDisplayThatThrowsIsNoDifference() throws Exception {
        TestNotebook notebook = notebook(
                "8.5",
                "display_svg('a.svg'); echo 'not reached';",
                "try { display_html([]); } catch (TypeError $e) { echo $e->getMessage(); }",
                "display_html(null); show_memory(); display_png();",
                "function f() { throw new Exception; } try { f(); } catch (Exception $e) { echo $e; }");
        assertThat(verify(notebook, "8.5")).contains("In 5 cells", "confirms 4 outputs", "with no difference");
    }

    @Test
    void xdebugsFunctionIsPlayedBackAndLeavesNoTrace() throws Exception {
        TestNotebook notebook = notebook(
                "8.5",
                "class Point { public $x = 1; } $points = [new Point, new ArrayObject([1]), fn () => 1];",
                "if (function_exists('xdebug_debug_zval')) { xdebug_debug_zval('points', 'none'); }",
                "ob_start(); xdebug_debug_zval('points[0]'); $text = strtoupper(ob_get_clean());");
        assertThat(verify(notebook, "8.5")).contains("with no difference");
    }

    @Test
    void aLargeLibraryAndItsPolyfillAreReplayed() throws Exception {
        Files.writeString(folder.resolve("large.php"), "<?php /*" + "x".repeat(100_000) + "*/" + """
                if (!function_exists('readlink')) {
                    function readlink($name) { return realpath($name); }
                }
                """);
        TestNotebook notebook = notebook("8.5", "require \"$d/large.php\"; echo readlink($d);");
        assertThat(verify(notebook, "8.5")).contains("In 2 cells", "confirms 1 output", "with no difference");
    }

    @Test
    void phpMayLoadOtherFilesOfALibrary() throws Exception {
        for (String name : List.of("native.php", "polyfill.php")) {
            Path file = Files.writeString(folder.resolve(name), "<?php echo 'loaded';");
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }
        TestNotebook notebook = notebook("8.5", """
                $kind = ini_get('open_basedir') ? 'native' : 'polyfill';
                if (file_exists("$d/$kind.php")) require "$d/$kind.php";
                """);
        assertThat(verify(notebook, "8.5")).contains("In 2 cells", "confirms 1 output", "with no difference");
    }

    @Test
    void anExceptionFromAFileFunctionHasItsOwnPlaceAndTrace() throws Exception {
        TestNotebook notebook = notebook(
                "8.5",
                "$t = tmpfile(); fclose($t); try { fclose($t); } catch (TypeError $e) { echo $e->getLine(); }",
                "try { display_svg('no'); } catch (ValueError $e) { echo $e; }",
                "set_error_handler(fn () => throw new Exception); try { rmdir($d); } catch (Exception $e) {}");
        assertThat(verify(notebook, "8.5")).contains("In 4 cells", "confirms 2 outputs", "with no difference");
    }

    @Test
    void statusLinksAndDirectoriesComeFromTheTape() throws Exception {
        TestNotebook notebook = notebook(
                "8.5",
                "$name = \"$d/keep.txt\"; chmod($name, 0640); symlink('keep.txt', \"$d/soft\"); $status = stat($name);",
                "fwrite(STDOUT, decoct($status['mode']) . readlink(\"$d/soft\"));",
                "$in = opendir($d); while ($entry = readdir($in)) { echo $entry; } closedir($in); is_link($name);",
                "$f = fopen($name, 'r'); flock($f, LOCK_SH); echo stream_get_meta_data($f)['mode'], fpassthru($f);");
        assertThat(verify(notebook, "8.5")).contains("In 5 cells", "confirms 3 outputs", "with no difference");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (new SplFileObject("$d/keep.txt", 'a'))->fwrite('x');                   | reached a file through SplFileObject
            stream_wrapper_register('own', 'stdClass');                             | registered a stream wrapper
            stream_filter_append(fopen("$d/keep.txt", 'r'), 'string.rot13');        | put a filter on a file
            stream_copy_to_stream(fopen("$d/keep.txt", 'r'), fopen('php://temp', 'w')); | copied between a file and
            fscanf(fopen("$d/keep.txt", 'r'), '%s', $word);                         | passed a variable to fscanf()
            dir($d);                                                                | opened a directory with dir()
            """)
    void whatNoTapeCanStandInForEndsTheReplayBeforeItsCell(String cell, String reason) throws Exception {
        assertThat(verify(notebook("8.5", cell), "8.5")).contains("In 1 cell,", "no difference", reason);
    }

    @Test
    void resourceNumbersAreNoDifference() throws Exception {
        TestNotebook notebook =
                notebook("8.5", "$m = fopen('php://memory', 'r'); echo $m, get_resource_id($m);", "echo (int) $m;");
        assertThat(verify(notebook, "8.5")).contains("confirms 1 output", "with no difference", "own work");
    }

    @Test
    void aCallThatPhpLeavesOutStopsTheReplay() throws Exception {
        assertThat(verify(notebook("8.5", IN_PHP + "echo 1; else touch(\"$d/new\");"), "8.5"))
                .contains("no difference", "it did not call touch() where the notebook did");
    }

    @Test
    void everyFunctionOfTheLibraryIsAllowedOrTaped() throws Exception {
        TestNotebook notebook = new TestNotebook();
        String names = String.join(" ", notebook.session.vm().builtins().names(Symbol.Kind.FUNCTION));
        notebook.run("""
                if (ini_get('open_basedir')) foreach (explode(',', ini_get('disable_functions')) as $name)
                    if (in_array($name, explode(' ', '%s')) && !function_exists("Zvalbook\\\\Replay\\\\Taped\\\\$name"))
                        echo $name === 'readline' ? '' : "$name ";
                """.formatted(names));
        assertThat(verify(notebook, "8.5")).contains("In 1 cell", "with no difference");
    }
}
