package zvalbook.notebook.cell;

import java.util.Optional;
import zvalbook.view.kit.Display;

/** Keeps the start of all that a VM prints, in order, for a view to show later. There is no input. */
public final class Transcript implements Frontend {
    private static final int MAX_CHARS = 100_000;

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder errors = new StringBuilder();
    private boolean cut;
    private String failure = "";

    public String text() {
        return text.toString();
    }

    /** Only its warnings, and what it wrote to standard error. */
    public String errors() {
        return errors.toString();
    }

    /** Whether it printed more than {@link #text}. */
    public boolean isCut() {
        return cut;
    }

    /** The error that ended the code, or the empty string. */
    public String failure() {
        return failure;
    }

    @Override
    public void stdout(String more) {
        cut |= !append(more, text);
    }

    @Override
    public void stderr(String more) {
        append(more, errors);
        onItsOwnLine(more);
    }

    @Override
    public void display(Display display) {
        onItsOwnLine(display.text() + "\n");
    }

    @Override
    public void result(Display display) {
        display(display);
    }

    @Override
    public void error(Failure error) {
        failure = error.name() + (error.message().isEmpty() ? "" : ": " + error.message());
    }

    @Override
    public Optional<String> readLine(String prompt) {
        return Optional.empty();
    }

    private void onItsOwnLine(String more) {
        stdout(text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? more : "\n" + more);
    }

    /** Returns whether all of it fitted. */
    private static boolean append(String more, StringBuilder kept) {
        int room = MAX_CHARS - kept.length();
        kept.append(more, 0, Math.min(room, more.length()));
        return more.length() <= room;
    }
}
