package zvalbook.notebook.declaring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import zvalbook.notebook.TestNotebook;

/** A cell loads a project's classes through an autoloader that uses the techniques of Composer's. */
class AutoloadingTest {
    private static final String BOOTSTRAP = """
            require_once __DIR__ . '/registry.php';
            return Registry::loader();
            """;

    private static final String REGISTRY = """
            class Registry {
                private static $loader;
                static $folders = ['Shop\\\\' => __DIR__ . '/..' . '/src'];
                static $classes = ['Tax' => __DIR__ . '/..' . '/legacy/tax.inc'];

                static function bootstrap($class) { require __DIR__ . '/finder.php'; }

                static function loader() {
                    if (self::$loader) { return self::$loader; }
                    spl_autoload_register(['Registry', 'bootstrap'], true, true);
                    self::$loader = $loader = new Tools\\Finder;
                    spl_autoload_unregister(['Registry', 'bootstrap']);
                    call_user_func(Closure::bind(function () use ($loader) {
                        $loader->folders = Registry::$folders;
                        $loader->classes = Registry::$classes;
                    }, null, Tools\\Finder::class));
                    spl_autoload_register([$loader, 'load'], true, true);
                    Closure::bind(static function ($file) {
                        if (empty($GLOBALS['loaded'][$file])) { $GLOBALS['loaded'][$file] = true; require $file; }
                    }, null, null)(dirname(__DIR__) . '/helpers.php');
                    return $loader;
                }
            }
            """;

    private static final String FINDER = """
            namespace Tools;
            class Finder {
                private $folders = [], $classes = [];

                function load($class) {
                    $file = $this->classes[$class] ?? '';
                    foreach ($this->folders as $prefix => $folder) {
                        if (str_starts_with($class, $prefix)) {
                            $file = $folder . '/' . strtr(substr($class, strlen($prefix)), '\\\\', '/') . '.php';
                        }
                    }
                    if (file_exists($file)) { (static function ($file) { include $file; })($file); }
                }
            }
            """;

    private final TestNotebook notebook = new TestNotebook();

    @TempDir
    Path project;

    @BeforeEach
    void writeProject() throws IOException {
        write("vendor/autoload.php", BOOTSTRAP);
        write("vendor/registry.php", REGISTRY);
        write("vendor/finder.php", FINDER);
        write("src/Priced.php", "namespace Shop; interface Priced { function total(): int; }");
        write(
                "src/Model/Cart.php",
                "namespace Shop\\Model; class Cart implements \\Shop\\Priced { function total(): int { return 3; } }");
        write("legacy/tax.inc", "class Tax { const RATE = 20; }");
        write("helpers.php", "function money($amount) { return \"$amount EUR\"; }");
    }

    @Test
    void loadsByPrefixByMapAndEagerlyHoweverOftenTheCellRuns() {
        String cell = "require '" + project + "/vendor/autoload.php'; $cart = new Shop\\Model\\Cart;"
                + " echo money($cart->total()), ' ', Tax::RATE, ' ', count(spl_autoload_functions()), ' ',"
                + " json_encode(class_exists('Shop\\Missing'));";
        assertThat(notebook.run(cell).stdout).isEqualTo("3 EUR 20 1 false");
        assertThat(notebook.run(cell).stdout).isEqualTo("3 EUR 20 1 false");
        assertThat(notebook.run("%reset", cell).stdout).isEqualTo("3 EUR 20 1 false");
    }

    @Test
    void aCellFindsTheProjectInTheWorkingDirectory() {
        notebook.run("chdir('" + project + "');");
        String cell = "require 'vendor/autoload.php'; require __DIR__ . '/vendor/autoload.php'; echo Tax::RATE;";
        assertThat(notebook.run(cell).stdout).isEqualTo("20");
    }

    @Test
    void theDefaultAutoloaderSearchesTheIncludePath() {
        String cell = "set_include_path('" + project + "/legacy'); spl_autoload_register();"
                + " echo Tax::RATE, json_encode(class_exists('Missing'));";
        assertThat(notebook.run(cell).stdout).isEqualTo("20false");
    }

    private void write(String name, String code) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), "<?php\n" + code);
    }
}
