package zvalbook.notebook.magics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.Report;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.ClaimParser;
import zvalbook.notebook.expect.NamedPlace;
import zvalbook.notebook.expect.Subject;
import zvalbook.notebook.expect.Unclear;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;
import zvalbook.vm.Vm;

/** {@code %expect}: passes quietly, or fails the cell with what is so instead. */
final class ExpectMagic implements Magic {
    @Override
    public String name() {
        return "%expect";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%expect claim",
                "Fails the cell unless the claim is true, such as type($a) == string,"
                        + " bytes($a) < 100, !shared($a, $b) or $a == [1, 2]. A ? leaves the answer to the reader.",
                "%expect refcount($a) == 1");
    }

    @Override
    public List<String> keywords() {
        return ClaimParser.keywords();
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public Runnable prepare(String argument, MagicHost session, Frontend frontend) {
        try {
            Claim claim = ClaimParser.parse(argument, Spelling::nearest);
            return claim instanceof Claim.Question question
                    ? () -> frontend.display(Display.plain("Not answered yet: " + question.text()))
                    : () -> check(claim, session, frontend);
        } catch (Unclear unclear) {
            throw refusal(unclear);
        }
    }

    private void check(Claim claim, MagicHost session, Frontend frontend) {
        try {
            claim.refute(new SessionSubject(session)).ifPresent(refutation -> {
                refutation.explainedBy().stream()
                        .map(NamedPlace::path)
                        .distinct()
                        .filter(path -> Target.find(path, session).value().isCounted())
                        .forEach(path ->
                                new WhyMagic().prepare(path, session, frontend).run());
                throw new MagicError("ExpectationFailed", refutation.truth() + ".");
            });
        } catch (Unclear unclear) {
            throw refusal(unclear);
        }
    }

    private MagicError refusal(Unclear unclear) {
        return MagicError.usage(name() + " " + unclear.getMessage());
    }

    private record SessionSubject(MagicHost session) implements Subject {
        @Override
        public Vm vm() {
            return session.vm();
        }

        @Override
        public Report report() {
            return session.report();
        }

        @Override
        public @Nullable String output() {
            return session.journal().lastOutput();
        }

        @Override
        public boolean isSet(String path) {
            return Target.isSet(path, session);
        }

        @Override
        public Value valueAt(String path) {
            return Target.find(path, session).value();
        }
    }
}
