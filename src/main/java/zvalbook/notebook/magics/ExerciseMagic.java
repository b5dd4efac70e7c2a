package zvalbook.notebook.magics;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.notebook.cell.Marking;
import zvalbook.notebook.cell.Spelling;
import zvalbook.notebook.expect.Claim;
import zvalbook.notebook.expect.ClaimParser;
import zvalbook.notebook.expect.Unclear;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.ExerciseView;
import zvalbook.view.reports.ExerciseView.Mark;
import zvalbook.view.reports.ExerciseView.Verdict;
import zvalbook.view.reports.HelpTable;

/** {@code %%exercise}: runs the code, and marks each claim. A wrong answer is a result, and does not fail the cell. */
public final class ExerciseMagic implements CellMagic {
    private static final String SEALED = "--sealed";

    /** PHP code cannot display this type, so no answer can forge a score. */
    private static final String SCORE_TYPE = "text/x-zvalbook-score";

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
        boolean sealed = (code.argument() + " ").startsWith(SEALED + " ");
        String title = code.argument().substring(sealed ? SEALED.length() : 0).strip();
        if (sealed && frontend.marking() != Marking.FINAL) {
            List<Mark> marks = code.claims().stream()
                    .map(text -> mark(text, true, claim -> new Mark(text, Verdict.ANSWERED)))
                    .toList();
            show(ExerciseView.ofSealed(title, marks), marks, frontend);
            return false;
        }
        boolean completed = code.php().isBlank() || session.runPhp(code.php(), code.name(), frontend);
        if (!completed) {
            List<Mark> marks = code.claims().stream()
                    .map(text -> new Mark(text, Verdict.NOT_CHECKED))
                    .toList();
            frontend.display(ExerciseView.of(title, marks));
            return false;
        }
        SessionSubject subject = new SessionSubject(session);
        List<Mark> marks = code.claims().stream()
                .map(text -> mark(text, sealed, claim -> judge(text, claim, subject)))
                .toList();
        show(ExerciseView.of(title, marks), marks, frontend);
        return true;
    }

    /** An answer that cannot be read, or that names nothing, is one wrong answer, and the others are still marked. */
    private static Mark mark(String text, boolean sealed, Function<Claim, Mark> judge) {
        try {
            Claim claim = ClaimParser.parse(text, Spelling::nearest);
            if (claim instanceof Claim.Question) {
                return new Mark(text, Verdict.NOT_ANSWERED);
            }
            if (sealed && !claim.isDefinite()) {
                return new Mark(
                        text, Verdict.WRONG, "Give the answer itself after ==, such as 2 or 'text'.", List.of());
            }
            return judge.apply(claim);
        } catch (Unclear unclear) {
            return new Mark(text, Verdict.WRONG, "%expect " + unclear.getMessage(), List.of());
        } catch (MagicError pathLeadsNowhere) {
            return new Mark(text, Verdict.WRONG, pathLeadsNowhere.getMessage(), List.of());
        }
    }

    private static Mark judge(String text, Claim claim, SessionSubject subject) {
        return claim.refute(subject)
                .map(why -> new Mark(text, Verdict.WRONG, why.truth() + ".", subject.explain(why)))
                .orElse(new Mark(text, Verdict.RIGHT));
    }

    /** A grader gets the score too, and a failure unless it is full. */
    private static void show(Display view, List<Mark> marks, Frontend frontend) {
        if (frontend.marking() == Marking.NONE) {
            frontend.display(view);
            return;
        }
        List<String> missed = marks.stream()
                .filter(mark -> mark.verdict() != Verdict.RIGHT && mark.verdict() != Verdict.ANSWERED)
                .map(Mark::claim)
                .toList();
        Map<String, String> forms = new TreeMap<>(view.richForms());
        forms.put(SCORE_TYPE, (marks.size() - missed.size()) + "/" + marks.size());
        frontend.display(new Display(view.text(), forms));
        if (!missed.isEmpty()) {
            throw new MagicError(ExpectMagic.FAILURE, "No marks for:\n  " + String.join("\n  ", missed));
        }
    }
}
