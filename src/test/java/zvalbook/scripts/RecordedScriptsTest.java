package zvalbook.scripts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every committed cell script, or with {@code -Dscripts=PATH,...} those files and folders. It needs no PHP. */
class RecordedScriptsTest {
    @TestFactory
    List<DynamicTest> equalRealPhp() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String path : System.getProperty("scripts", "src/test/oracle/cases,src/test/php")
                .split(",")) {
            tests.addAll(CellScripts.under(Path.of(path)));
        }
        return tests;
    }
}
