package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** What {@code %%exercise} shows: a score, a verdict for each claim, and the holders behind the wrong ones. */
public final class ExerciseView {
    /** What became of one claim. */
    public enum Verdict {
        RIGHT("✓", "right"),
        WRONG("✗", "wrong"),
        ANSWERED("•", "answered"),
        NOT_ANSWERED("?", "not answered"),
        NOT_CHECKED("–", "not checked");

        private final String sign;
        private final String words;

        Verdict(String sign, String words) {
            this.sign = sign;
            this.words = words;
        }
    }

    /** A view that says why a claim is false, under a title that ends in the path or the class that it is about. */
    public record Evidence(String title, String subject, Sheet sheet) {}

    /** A claim as it was typed, with its verdict and the reasons for a wrong one. */
    public record Mark(String claim, Verdict verdict, String reason, List<Evidence> evidence) {
        public Mark(String claim, Verdict verdict) {
            this(claim, verdict, "", List.of());
        }
    }

    private ExerciseView() {}

    /** The title may be empty. */
    public static Display of(String title, List<Mark> marks) {
        return of(title, score(marks), marks);
    }

    /** For answers that were only read, and not judged. */
    public static Display ofSealed(String title, List<Mark> marks) {
        return of(title, "Answered: " + count(marks, Verdict.ANSWERED) + " of " + marks.size(), marks);
    }

    private static Display of(String title, String total, List<Mark> marks) {
        Sheet sheet = new Sheet().heading(Text.of((title.isEmpty() ? "" : title + " · ") + total));
        boolean hasReasons = count(marks, Verdict.WRONG) > 0;
        List<String> headings = hasReasons ? List.of("Claim", "Verdict", "Why") : List.of("Claim", "Verdict");
        sheet.grid(
                headings,
                Set.of(),
                marks.stream().map(mark -> row(mark, headings.size())).toList());
        if (count(marks, Verdict.NOT_CHECKED) > 0) {
            sheet.note("The code did not run to its end, so no claim was checked.");
        } else if (count(marks, Verdict.NOT_ANSWERED) > 0) {
            sheet.note("Put your answer in place of each ?, and run the cell again.");
        } else if (count(marks, Verdict.ANSWERED) > 0) {
            sheet.note("The code is run, and the answers are checked, when the notebook is graded.");
        }
        Set<String> explained = new HashSet<>();
        marks.stream()
                .flatMap(mark -> mark.evidence().stream())
                .filter(view -> explained.add(view.title() + view.subject()))
                .forEach(view -> sheet.fold(Text.of(view.title() + " ").name(view.subject()), view.sheet(), false));
        return sheet.display();
    }

    private static String score(List<Mark> marks) {
        List<String> others = new ArrayList<>();
        for (Verdict verdict : List.of(Verdict.WRONG, Verdict.NOT_ANSWERED)) {
            if (count(marks, verdict) > 0) {
                others.add(count(marks, verdict) + " " + verdict.words);
            }
        }
        return "Score: " + count(marks, Verdict.RIGHT) + " of " + marks.size()
                + (others.isEmpty() ? "" : " (" + String.join(", ", others) + ")");
    }

    private static Sheet.Row row(Mark mark, int columns) {
        String words = mark.verdict.sign + " " + mark.verdict.words;
        Text verdict =
                switch (mark.verdict) {
                    case RIGHT, WRONG -> Text.EMPTY.verdict(words, mark.verdict == Verdict.RIGHT);
                    case ANSWERED, NOT_ANSWERED, NOT_CHECKED -> Text.EMPTY.quiet(words);
                };
        List<Text> cells = List.of(Text.EMPTY.code(mark.claim), verdict, Text.of(mark.reason));
        return new Sheet.Row(cells.subList(0, columns), mark.verdict == Verdict.WRONG);
    }

    private static long count(List<Mark> marks, Verdict verdict) {
        return marks.stream().filter(mark -> mark.verdict == verdict).count();
    }
}
