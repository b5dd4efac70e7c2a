package zvalbook.notebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import zvalbook.notebook.catalog.MagicCatalog;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Tracebacks;
import zvalbook.notebook.editor.Readiness;

/**
 * Any cell can be split, and each of its magics is either understood or refused with a usage error. Those that only
 * look at memory are also carried out, on fixed variables. The cell's PHP is never run, nor is %dump, whose check
 * tries out a folder.
 */
public final class MagicTarget {
    private static final Set<String> ONLY_LOOKING = Set.of("%why", "%zval", "%expect", "%help");
    private static final TestNotebook NOTEBOOK = new TestNotebook();

    static {
        NOTEBOOK.run("""
                class C { public static $s = [1]; public $p = 1.5; private $q = 'q'; public int $u; }
                $s = str_repeat('é', 3); $o = new C; $i = 7; $r = &$i; $n = null;
                $a = ['k' => $o, 0 => $s, -1 => [true, 2.5]]; $b = $a; $a['self'] = &$a; echo 'out';
                """);
    }

    private MagicTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String code = new String(input, UTF_8);
        Cell cell = Cell.split(code, MagicCatalog::exists);
        Stream.of(cell.before(), cell.after())
                .flatMap(List::stream)
                .filter(line -> !line.name().equals("%dump"))
                .forEach(MagicTarget::attempt);
        NOTEBOOK.session.complete(code, code.length());
        NOTEBOOK.session.describe(code, code.length());
        NOTEBOOK.session.vm().audit();
        Readiness.of(code);
    }

    private static void attempt(Cell.MagicLine line) {
        Session session = NOTEBOOK.session;
        try {
            Runnable work =
                    session.magics().require(line.name()).prepare(line.argument(), session, NOTEBOOK.new Outputs());
            if (ONLY_LOOKING.contains(line.name())) {
                work.run();
            }
        } catch (MagicError refusal) {
            Tracebacks.ofMagic(refusal);
        }
    }
}
