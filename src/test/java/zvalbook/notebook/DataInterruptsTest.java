package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long work on arrays and objects takes an interrupt, and leaves the variables intact and the audit clean. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DataInterruptsTest {
    private static final int INTERRUPT_AFTER_MILLIS = 150;

    /** Values that are small, yet take hours to go through: a long string many times, and a tree of shared halves. */
    private static final String DATA = """
            $digits = str_repeat('0', 4_000_000);
            $long = array_fill(0, 500_000, $digits . 'a');
            $twin = array_fill(0, 500_000, $digits . 'a');
            $tree = $other = [];
            for ($i = 0; $i < 60; $i++) { $tree = [$tree, $tree]; $other = [$other, $other]; }
            """;

    private CappedNotebook notebook;

    @BeforeAll
    void start() {
        notebook = new CappedNotebook(512, true);
        assertThat(notebook.run(DATA).error()).isEmpty();
    }

    @AfterAll
    void stop() {
        notebook.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$long == $twin;",
                "$long === $twin;",
                "$tree == $other;",
                "max(...$long);",
                "count($tree, COUNT_RECURSIVE);",
                "array_unique([$tree, $other], SORT_REGULAR);",
                "array_unique([$twin[0], ...$long]);",
                "array_diff($long, $twin);",
                "array_diff_assoc($long, $twin);",
                "array_intersect($long, $twin);",
                "array_count_values([$twin[0], ...$long]);",
                "array_flip([$twin[0], ...$long]);",
                "array_fill_keys([$twin[0], ...$long], 1);",
                "array_multisort($long + [], $twin + [], SORT_NATURAL);",
                "array_sum(array_fill(0, 500_000, $digits));",
                "array_map('crc32', $long);",
                "array_filter($long, 'is_numeric');",
                "ob_start(fn () => '', 4096); var_dump($tree);",
                "while (true) print_r(array_slice($long, 0, 3), true);",
                "while (true) var_export($long[0], true);",
                "while (true) json_decode(json_encode($long[0]));",
                "while (true) unserialize(serialize(array_map(fn () => new ArrayObject, range(1, 20_000))));",
                "while (true) { $numbers = range(1, 300_000); shuffle($numbers); array_splice($numbers, 5, 200_000); }"
            })
    void anInterruptEndsIt(String cell) {
        assertThat(notebook.runAndInterrupt(cell, INTERRUPT_AFTER_MILLIS).error())
                .startsWith("Interrupted");
        CappedNotebook.Reply after = notebook.run("while (ob_get_level()) ob_end_clean(); echo count($long);");
        assertThat(after.error() + after.output()).isEqualTo("500000");
    }
}
