package zvalbook.notebook.magics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

class HeapMapTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void theFiguresAreThoseThatPhpReturns() {
        notebook.run("$a = str_repeat('x', 5000000); $a = range(1, 1000);");
        String text = heap();
        String[] figures = notebook.run("printf('%d %d %d %d', memory_get_usage(), memory_get_usage(true),"
                        + " memory_get_peak_usage(), memory_get_peak_usage(true));")
                .stdout
                .split(" ", -1);
        assertThat(text)
                .contains(
                        "used " + figures[0] + " memory_get_usage(), peak " + figures[2],
                        "real " + figures[1] + " memory_get_usage(true), peak " + figures[3],
                        "limit 134217728");
        notebook.run("ini_set('memory_limit', '-1');");
        assertThat(heap()).contains("no limit");
    }

    @Test
    void megabyteStringsTakeAChunkEach() {
        notebook.run(
                "for ($i = 0; $i < 3; $i++) { $blobs[] = str_repeat('x', 1048576); } $huge = str_repeat('h', 3145728);");
        assertThat(heap())
                .contains(
                        "3 chunks of 512 pages",
                        "chunk 3 |" + "#".repeat(33) + ".".repeat(31) + "| 254 pages free",
                        "more than 1040384 bytes takes a whole new chunk",
                        "1 huge block 3149824")
                .containsPattern("1052672 257 chunk 2 #\\d+ string \\$blobs\\[1]")
                .containsPattern("3149824 769 huge #\\d+ string \\$huge");
    }

    @Test
    void freedSmallBlocksKeepTheirChunksUntilTheyAreReleased() {
        notebook.run("for ($i = 0; $i < 16000; $i++) { $lines[] = str_repeat('l', 990); }", "$lines = [];");
        String real = notebook.run("echo memory_get_usage(true);").stdout;
        String text = heap();
        String released = notebook.run("echo gc_mem_caches();").stdout;
        assertThat(text)
                .contains(
                        "|" + "o".repeat(64) + "|",
                        "cannot now be set below " + real,
                        "would turn " + released + " bytes")
                .containsPattern("and so empty \\d chunks");
        assertThat(heap()).contains("1 chunk of 512 pages", "cannot now be set below 2097152");
    }

    @Test
    void staticsAndGarbageAreAmongTheKeepers() {
        notebook.run("""
                class Cache { static $all; } Cache::$all = str_repeat('c', 40000);
                $o = new stdClass; $o->o = $o; $o->{'<b>'} = str_repeat('g', 80000); unset($o);""");
        assertThat(heap()).contains("Cache::$all 40960", "garbage 82336", "->{\"<b>\"}, in garbage");
        assertThat(notebook.run("%heap").document().getTextContent()).contains("->{\"<b>\"}");
    }

    @Test
    void manyChunksAreCut() {
        notebook.run("for ($i = 0; $i < 30; $i++) { $blobs[] = str_repeat('x', 1048576); }");
        assertThat(heap()).contains("6 more chunks not drawn", "23 more large blocks not shown");
    }

    private String heap() {
        return notebook.run("%heap").text().replaceAll(" +", " ");
    }
}
