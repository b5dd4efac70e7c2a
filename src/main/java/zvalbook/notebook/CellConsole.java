package zvalbook.notebook;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.view.Bytes;
import zvalbook.vm.Console;
import zvalbook.vm.Diagnostic;
import zvalbook.vm.Outcome;

/** The VM's standard streams, which lead to whichever cell is running. */
final class CellConsole implements Console {
    private @Nullable Connection connection;

    private record Connection(Frontend frontend, Utf8Stream stdout, Utf8Stream stderr) {}

    /** Runs a cell with the streams leading to its frontend. */
    Outcome leadTo(Frontend frontend, Supplier<Outcome> cell) {
        connection = new Connection(frontend, new Utf8Stream(frontend::stdout), new Utf8Stream(frontend::stderr));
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
    }

    @Override
    public void writeError(byte[] bytes, int from, int to) {
        connection.stderr.write(bytes, from, to);
    }

    @Override
    public void diagnostic(Diagnostic diagnostic) {
        connection.frontend.stderr(Bytes.decode(diagnostic.text()).stripLeading());
    }

    @Override
    public @Nullable String readLine(String prompt) {
        return connection
                .frontend
                .readLine(Bytes.decode(prompt))
                .map(Bytes::encode)
                .orElse(null);
    }
}
