package zvalbook.notebook.magics;

import java.time.Duration;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Transcript;
import zvalbook.view.reports.EndingView;
import zvalbook.view.reports.HelpTable;

/** {@code %reset}: ends the VM, and starts a fresh one. */
public final class ResetMagic implements Magic {
    private static final Duration LIMIT = Duration.ofSeconds(5);

    @Override
    public String name() {
        return "%reset";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%reset",
                "Ends the VM as PHP ends a script, and starts one without variables, functions or classes.", "%reset");
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        requireNoArgument(argument);
        return () -> {
            Transcript printed = new Transcript();
            String stoppedAt = session.endVm(LIMIT, printed);
            EndingView.of(printed.text(), printed.isCut(), stoppedAt).ifPresent(frontend::display);
            if (session.isInterrupted()) {
                throw new MagicError("Interrupted", "the old VM was stopped as it ended, and a fresh one was started");
            }
        };
    }
}
