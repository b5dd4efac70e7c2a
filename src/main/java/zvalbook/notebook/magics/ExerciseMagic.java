package zvalbook.notebook.magics;

import java.util.List;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Spelling;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.ClaimParser;
import zvalbook.notebook.expect.Unclear;
import zvalbook.view.reports.ExerciseView;
import zvalbook.view.reports.ExerciseView.Mark;
import zvalbook.view.reports.ExerciseView.Verdict;
import zvalbook.view.reports.HelpTable;

/** {@code %%exercise}: runs the code, and marks each claim. A wrong answer is a result, and does not fail the cell. */
public final class ExerciseMagic implements CellMagic {
    @Override
    public String name() {
        return "%%exercise";
    }

    @Override
    public HelpTable.Topic help() {
        return new HelpTable.Topic(
                "%%exercise [title]",
                "Runs the code, and gives a verdict on each %expect line below it, and a score.", "%%exercise Sharing");
    }

    @Override
    public boolean replacesTable() {
        return true;
    }

    @Override
    public boolean judgesClaims() {
        return true;
    }

    @Override
    public Runnable prepare(String title, MagicHost session, Frontend frontend) {
        return () -> {};
    }

    @Override
    public boolean run(Code code, MagicHost session, Frontend frontend) {
        if (code.claims().isEmpty()) {
            throw MagicError.usage(name() + " needs claims at the end of its cell, such as %expect refcount($a) == ?");
        }
        boolean completed = code.php().isBlank() || session.runPhp(code.php(), code.name(), frontend);
        SessionSubject subject = new SessionSubject(session);
        List<Mark> marks = code.claims().stream()
                .map(claim -> completed ? mark(claim, subject) : new Mark(claim, Verdict.NOT_CHECKED))
                .toList();
        frontend.display(ExerciseView.of(code.argument(), marks));
        return completed;
    }

    /** An answer that cannot be read, or that names nothing, is one wrong answer, and the others are still marked. */
    private static Mark mark(String text, SessionSubject subject) {
        try {
            Claim claim = ClaimParser.parse(text, Spelling::nearest);
            if (claim instanceof Claim.Question) {
                return new Mark(text, Verdict.NOT_ANSWERED);
            }
            return claim.refute(subject)
                    .map(why -> new Mark(text, Verdict.WRONG, why.truth() + ".", subject.explain(why)))
                    .orElse(new Mark(text, Verdict.RIGHT));
        } catch (Unclear unclear) {
            return new Mark(text, Verdict.WRONG, "%expect " + unclear.getMessage(), List.of());
        } catch (MagicError pathLeadsNowhere) {
            return new Mark(text, Verdict.WRONG, pathLeadsNowhere.getMessage(), List.of());
        }
    }
}
