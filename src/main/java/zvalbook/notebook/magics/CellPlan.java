package zvalbook.notebook.magics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.Progress;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.cell.Frontend;
import zvalbook.notebook.cell.MagicError;
import zvalbook.view.kit.Text;

/** The parts of one cell in their order: magics, code, magics. All magics are checked before any part runs. */
public final class CellPlan {
    private record Step(Magic magic, Runnable work) {
        boolean isClaim() {
            return magic instanceof ExpectMagic;
        }
    }

    private final Cell cell;
    private final MagicHost session;
    private final Frontend frontend;
    private final @Nullable CellMagic cellMagic;
    private final List<String> claimsForCellMagic = new ArrayList<>();
    private final List<Step> before;
    private final List<Step> after;

    /** Throws {@link MagicError}, so that a misspelt magic at the end is not found only after the code has run. */
    public CellPlan(Cell cell, MagicHost session, Frontend frontend) {
        this.cell = cell;
        this.session = session;
        this.frontend = frontend;
        cellMagic = session.magics().cellMagicOf(cell).orElse(null);
        before = prepare(cell.before());
        after = prepare(cell.after());
    }

    /** Runs the cell as {@code name}. Throws {@link MagicError}. */
    public void run(String name) {
        runSteps(before, after);
        if (LimitWatch.run(session, frontend, () -> runCode(name))) {
            runSteps(after, List.of());
        }
    }

    private List<Step> prepare(List<Cell.MagicLine> lines) {
        List<Step> steps = new ArrayList<>();
        for (Cell.MagicLine line : lines) {
            Magic magic = session.magics().require(line.name());
            if (magic instanceof ExpectMagic && cellMagic != null && cellMagic.judgesClaims()) {
                claimsForCellMagic.add(line.argument());
            } else {
                steps.add(new Step(magic, withProgress(magic.prepare(line.argument(), session, frontend))));
            }
        }
        return steps;
    }

    private Runnable withProgress(Runnable work) {
        return () -> Progress.of(session.vm()).during(frontend::progress, () -> {
            work.run();
            return true;
        });
    }

    private boolean runCode(String name) {
        if (cellMagic == null) {
            return cell.php().isBlank() || session.runPhp(cell.php(), name, frontend);
        }
        String argument = cell.before().get(0).argument();
        CellMagic.Code code = new CellMagic.Code(cell.php(), name, argument, claimsForCellMagic);
        return Progress.of(session.vm()).during(frontend::progress, () -> cellMagic.run(code, session, frontend));
    }

    /** After a false claim only claims are run, up to a reset, which would take away what the reader must look at. */
    private void runSteps(List<Step> steps, List<Step> later) {
        List<MagicError> failures = new ArrayList<>();
        int next = 0;
        for (; next < steps.size() && (failures.isEmpty() || !(steps.get(next).magic instanceof ResetMagic)); next++) {
            Step step = steps.get(next);
            if (step.isClaim()) {
                try {
                    step.work.run();
                } catch (MagicError failure) {
                    failures.add(failure);
                }
            } else if (failures.isEmpty()) {
                step.work.run();
            }
        }
        if (!failures.isEmpty()) {
            long unchecked = Stream.concat(steps.stream().skip(next), later.stream())
                    .filter(Step::isClaim)
                    .count();
            throw together(failures, unchecked);
        }
    }

    private static MagicError together(List<MagicError> failures, long unchecked) {
        String message = failures.size() == 1
                ? failures.get(0).getMessage()
                : failures.stream()
                        .map(failure -> "\n  " + failure.getMessage())
                        .collect(Collectors.joining("", failures.size() + " claims do not hold:", ""));
        if (unchecked > 0) {
            message += "\nThe cell ended there, with " + Text.counted(unchecked, "claim") + " not checked.";
        }
        boolean anyFalse = failures.stream().anyMatch(failure -> failure.name().equals(ExpectMagic.FAILURE));
        return new MagicError(anyFalse ? ExpectMagic.FAILURE : failures.get(0).name(), message);
    }
}
