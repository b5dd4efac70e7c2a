package zvalbook.view.reports;

import static j2html.TagCreator.div;

import java.util.List;
import java.util.Optional;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What a VM printed as it ended, folded under a note: it belongs to code from before the cell that shows it. */
public final class EndingView {
    private static final String OUTPUT = "font-family:monospace;white-space:pre-wrap;padding:2px 12px";

    private EndingView() {}

    /**
     * Empty if there is nothing to tell.
     *
     * @param cut whether it printed more than {@code output}
     * @param stoppedAt the first place at which code had to be stopped, or the empty string
     */
    public static Optional<Display> of(String output, boolean cut, String stoppedAt) {
        if (output.isEmpty() && stoppedAt.isEmpty()) {
            return Optional.empty();
        }
        Sheet sheet = new Sheet();
        if (!output.isEmpty()) {
            List<String> lines = output.lines().toList();
            Sheet body = new Sheet().add(new Sheet.Drawing(div(output).withStyle(OUTPUT), lines));
            if (cut) {
                body.note("The output is longer. Only its start is shown.");
            }
            String amount = (cut ? "at least " : "") + Text.counted(lines.size(), "line");
            sheet.fold(Text.EMPTY.quiet("The old VM printed " + amount + " as it ended."), body, false);
        }
        if (!stoppedAt.isEmpty()) {
            sheet.line(Text.of(stopNote(stoppedAt)));
        }
        return Optional.of(sheet.display());
    }

    public static String stopNote(String place) {
        return "A destructor or a shutdown function did not finish in time, and was stopped in " + place
                + ". Others may not have run.";
    }
}
