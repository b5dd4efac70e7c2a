package zvalbook.notebook.cell;

import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.notebook.replay.Journal;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.vm.Console;
import zvalbook.vm.errors.Diagnostic;

/** The VM's standard streams, which lead to whichever cell is running. */
public final class CellConsole implements Console {
    private static final int MAX_TABLES = 30;
    private static final int MAX_DISPLAYS = 1000;
    private static final int MAX_DISPLAY_BYTES = 20_000_000;

    private final Supplier<Display> table;
    private @Nullable Connection connection;
    private int tables;
    private int displays;
    private long displayBytes;

    private record Connection(Frontend frontend, Journal journal, Utf8Stream stdout, Utf8Stream stderr) {}

    /** {@code table} draws the variables of the running code. */
    public CellConsole(Supplier<Display> table) {
        this.table = table;
    }

    /** For a VM other than the notebook's own. */
    public CellConsole() {
        this(() -> Display.plain("show_memory() shows only the notebook's own VM."));
    }

    /** Runs a cell with the streams leading to its frontend. */
    public <T> T leadTo(Frontend frontend, Supplier<T> cell) {
        return leadTo(frontend, new Journal(), cell);
    }

    /** The same, with its output copied to a journal. */
    public <T> T leadTo(Frontend frontend, Journal journal, Supplier<T> cell) {
        connection =
                new Connection(frontend, journal, new Utf8Stream(frontend::stdout), new Utf8Stream(frontend::stderr));
        tables = 0;
        displays = 0;
        displayBytes = 0;
        try {
            return cell.get();
        } finally {
            connection.stdout.finish();
            connection.stderr.finish();
            connection = null;
        }
    }

    @Override
    public void write(byte[] bytes, int from, int to) {
        connection.stdout.write(bytes, from, to);
        connection.journal.printed(bytes, from, to);
    }

    @Override
    public void writeError(byte[] bytes, int from, int to) {
        connection.stderr.write(bytes, from, to);
    }

    @Override
    public void display(String mimeType, byte[] data) {
        if (displaysAreCut()) {
            return;
        }
        displays++;
        displayBytes += data.length;
        if (displaysAreCut()) {
            connection.frontend.stderr("[Displays cut: a cell shows at most 1,000, and 20 MB of them.]\n");
        } else {
            connection.frontend.display(Display.of(mimeType, data));
        }
    }

    private boolean displaysAreCut() {
        return displays > MAX_DISPLAYS || displayBytes > MAX_DISPLAY_BYTES;
    }

    @Override
    public void showMemory() {
        if (tables < MAX_TABLES) {
            connection.frontend.display(table.get());
        } else if (tables == MAX_TABLES) {
            connection.frontend.stderr("show_memory() draws at most " + MAX_TABLES + " tables in one cell.\n");
        }
        tables = Math.min(tables, MAX_TABLES) + 1;
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        connection.frontend.stderr(Bytes.decode(diagnostic.text()).stripLeading());
        byte[] text = diagnostic.text().getBytes(StandardCharsets.ISO_8859_1);
        connection.journal.printed(text, 0, text.length);
    }

    @Override
    public @Nullable String readLine(String prompt) {
        connection.journal.cannotReplay("read input");
        return connection
                .frontend
                .readLine(Bytes.decode(prompt))
                .map(Bytes::encode)
                .orElse(null);
    }
}
