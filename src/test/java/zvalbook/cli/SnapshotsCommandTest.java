package zvalbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsCommandTest {
    @TempDir
    Path directory;

    /** The expected lines are those that the probe printed on real PHP. */
    @Test
    void printsWhatTheProbePrints() throws IOException {
        assertThat(
                        linesOf(
                                "<?php\r\n// %% one\r\n$a = 0.1; $b = -0.0; echo '\"é'; exit;\r\n// %%\n// %%\nunset($a, $b); throw new Error('x');"))
                .map(line -> line.replace('"', '\''))
                .containsExactly(
                        "{'cell':1,'error':{'class':'UnwindExit'},'symbols':[{'key':'a','type':'double','value':1.00000000000000006e-01},"
                                + "{'key':'b','type':'double','value':-0.00000000000000000e+00}],'heap':[],'live_objects':0,'gc_roots':0,"
                                + "'output':'\\u0022\\u00c3\\u00a9'}",
                        "{'cell':2,'symbols':[{'key':'a','type':'double','value':1.00000000000000006e-01},"
                                + "{'key':'b','type':'double','value':-0.00000000000000000e+00}],'heap':[],'live_objects':0,'gc_roots':0,"
                                + "'output':''}",
                        "{'cell':3,'error':{'class':'Error','message':'x'},'symbols':[],'heap':[],'live_objects':0,'gc_roots':0,'output':''}");
    }

    @Test
    void aFatalErrorIsTheLastLine() throws IOException {
        assertThat(linesOf("<?php\n// %%\nfunction f() {}\n// %%\nfunction f() {}\n// %%\necho 1;"))
                .hasSize(2)
                .last()
                .asString()
                .startsWith(
                        "{\"cell\":2,\"fatal\":true,\"output\":\"\\u000aFatal error: Cannot redeclare function f()");
    }

    @Test
    void aChainOfAMillionNodesDoesNotOverflow() throws IOException {
        Path script = directory.resolve("chain.php");
        Files.writeString(script, """
                <?php
                // %%
                class N { public $n; }
                for ($i = 0, $head = null; $i < 1000000; $i++) { $next = new N; $next->n = $head; $head = $next; }
                """);
        String line = SnapshotsCommand.lines(script, false).get(0);
        assertThat(line.substring(line.length() - 300)).contains("{\"id\":1000000,", "\"live_objects\":1000000");
    }

    @Test
    void aScriptWithoutCellsIsRefused() {
        assertThatThrownBy(() -> linesOf("<?php echo 1;")).hasMessageContaining("has no cells");
    }

    private List<String> linesOf(String source) throws IOException {
        return SnapshotsCommand.lines(Files.writeString(directory.resolve("cells é.php"), source), true);
    }
}
