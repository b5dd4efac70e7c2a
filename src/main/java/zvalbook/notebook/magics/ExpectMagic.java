package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Marking;
import zvalbook.notebook.cell.Spelling;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.ClaimParser;
import zvalbook.notebook.expect.Unclear;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;

/** {@code %expect}: passes quietly, or fails the cell with what is so instead. */
public final class ExpectMagic implements Magic {
    static final String FAILURE = "ExpectationFailed";

    @Override
    public String name() {
        return "%expect";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%expect claim",
                "Fails the cell unless the claim is true, such as type($a) == string,"
                        + " retained($a) < 1000, objects(Order) == 0, !shared($a, $b) or $a == [1, 2]. A ? leaves the answer to the reader.",
                "%expect refcount($a) == 1");
    }

    @Override
    public List<String> keywords() {
        return ClaimParser.keywords();
    }

    @Override
    public boolean takesClassAfter(String before) {
        return ClaimParser.awaitsClass(before);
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
                    ? () -> ask(question, frontend)
                    : () -> check(claim, session, frontend);
        } catch (Unclear unclear) {
            throw refusal(unclear);
        }
    }

    private static void ask(Claim.Question question, Frontend frontend) {
        if (frontend.marking() != Marking.NONE) {
            throw new MagicError(FAILURE, "Not answered: " + question.text());
        }
        frontend.display(Display.plain("Not answered yet: " + question.text()));
    }

    private void check(Claim claim, MagicHost session, Frontend frontend) {
        SessionSubject subject = new SessionSubject(session);
        try {
            claim.refute(subject).ifPresent(refutation -> {
                subject.explain(refutation)
                        .forEach(evidence -> frontend.display(evidence.sheet().display()));
                throw new MagicError(FAILURE, refutation.truth() + ".");
            });
        } catch (Unclear unclear) {
            throw refusal(unclear);
        }
    }

    private MagicError refusal(Unclear unclear) {
        return MagicError.usage(name() + " " + unclear.getMessage());
    }
}
