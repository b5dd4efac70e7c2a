package zvalbook.notebook.magics;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.replay.Journal;
import zvalbook.notebook.replay.RealPhp;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.reports.VerificationView;

/** {@code %verify}: runs the session's code again on real PHP, and compares. */
public final class VerifyMagic implements Magic {
    private static final Duration DEFAULT_LIMIT = Duration.ofMinutes(1);

    private final String searchPath;

    public VerifyMagic() {
        this(System.getenv().getOrDefault("PATH", ""));
    }

    VerifyMagic(String searchPath) {
        this.searchPath = searchPath;
    }

    @Override
    public String name() {
        return "%verify";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%verify [seconds]",
                "Runs all code since the last reset a second time, on the php on PATH, and compares outputs, types"
                        + " and refcounts. It changes no file.",
                "%verify");
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        if (!argument.matches("([1-9]\\d{0,4})?")) {
            throw MagicError.usage(
                    name() + " takes a limit of 1 to 99999 seconds, or nothing, but got '" + argument + "'.");
        }
        Duration limit = argument.isEmpty() ? DEFAULT_LIMIT : Duration.ofSeconds(Long.parseLong(argument));
        return () -> {
            frontend.display(verify(limit, session, frontend));
            if (session.isInterrupted()) {
                throw new MagicError("Interrupted", "the replay was stopped");
            }
        };
    }

    private Display verify(Duration limit, MagicHost session, Frontend frontend) {
        Journal journal = session.journal();
        Optional<RealPhp> php = RealPhp.find(searchPath);
        if (php.isEmpty()) {
            return VerificationView.nothingCompared("There is no php on the kernel's PATH. Install php-cli "
                    + session.profile().version() + ", and start Jupyter from a shell that finds it.");
        }
        if (journal.size() == 0) {
            return VerificationView.nothingCompared(
                    journal.shortfall().isEmpty() ? "No code has run since the last reset." : journal.shortfall());
        }
        frontend.display(
                Display.plain("Running your code a second time, on " + php.get().program() + ". It changes no file."));
        try {
            return VerificationView.of(php.get().replay(journal, session.profile(), limit, session::isInterrupted));
        } catch (IOException failure) {
            return VerificationView.nothingCompared("php could not be run: " + failure.getMessage());
        }
    }
}
