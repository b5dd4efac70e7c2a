package zvalbook.view.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.inspect.whatif.DryRun;
import zvalbook.inspect.whatif.Freed;
import zvalbook.inspect.whatif.GarbageLoop;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.RouteText;

/** What {@code %gc} shows: the root buffer, a run of the collector phase by phase, and the garbage. */
public final class GcView {
    private static final List<String> ROOT_HEADINGS = List.of("Block", "Value", "Refcount", "Reached through");
    private static final List<String> LOOP_HEADINGS = List.of("Start", "Path back to it", "Pieces", "Blocks", "Bytes");
    private static final List<String> MARK_HEADINGS =
            List.of("Block", "Refcount", "1 Grey", "2 Scan", "Colour", "3 Collect", "Bytes");

    private final Sheet sheet = new Sheet();
    private final DryRun run;

    private GcView(DryRun run) {
        this.run = run;
    }

    public static Display of(DryRun run) {
        GcView view = new GcView(run);
        view.addRoots();
        if (!run.loops().isEmpty()) {
            view.addLoops();
        }
        if (run.status().roots() > 0) {
            view.addPhases();
        }
        view.addResult();
        return view.sheet.display();
    }

    private void addRoots() {
        DryRun.Status status = run.status();
        sheet.heading(Text.of(
                "Root buffer: " + Text.counted(status.roots(), "possible root") + ", threshold " + status.threshold()));
        sheet.note("An array or object enters when its refcount drops without reaching 0. "
                + (status.enabled()
                        ? "The collector runs by itself when the roots reach the threshold."
                        : "The collector is disabled, and runs only when it is called."));
        List<Sheet.Row> rows = new ArrayList<>();
        for (DryRun.Root root : run.roots()) {
            Text unreached =
                    root.isGarbage() ? Text.EMPTY.strong("nothing: garbage") : Text.EMPTY.quiet("no path found");
            List<Text> cells = List.of(
                    BlockText.chip(root.block()),
                    BlockText.preview(root.block()),
                    BlockText.figure(root.block().refcount()),
                    root.route() == null ? unreached : RouteText.of(root.route()));
            rows.add(new Sheet.Row(cells, root.isGarbage()));
        }
        sheet.grid(ROOT_HEADINGS, Set.of(2), rows);
        if (rows.size() < status.roots()) {
            sheet.note(Text.counted(status.roots() - rows.size(), "more root") + " not shown.");
        }
    }

    private void addLoops() {
        boolean isOne = run.loopShapes() == 1 && run.loops().get(0).pieces() == 1;
        sheet.heading(Text.of(isOne ? "The loop that keeps the garbage" : "The loops that keep the garbage"));
        sheet.grid(
                LOOP_HEADINGS,
                Set.of(2, 3, 4),
                run.loops().stream().map(GcView::loopRow).toList());
        if (run.loops().size() < run.loopShapes()) {
            sheet.note(Text.counted(run.loopShapes() - run.loops().size(), "more kind") + " of loop not shown.");
        }
        sheet.note("A piece is a loop with all that hangs from it"
                + (isOne ? "" : ", and a row counts the pieces that are alike") + ". %graph #"
                + run.loops().get(0).start().number() + " draws " + (isOne ? "it." : "the first."));
    }

    private static Sheet.Row loopRow(GarbageLoop loop) {
        return Sheet.Row.of(
                BlockText.label(loop.start()),
                RouteText.of(loop.route()),
                BlockText.figure(loop.pieces()),
                BlockText.figure(loop.blocks()),
                BlockText.figure(loop.bytes()));
    }

    private void addPhases() {
        DryRun.Phases phases = run.phases();
        int grey = phases.black() + phases.white();
        sheet.heading(Text.of("A run of the collector, on paper"));
        addPhase(
                "1 Grey",
                "takes off every count that comes from the roots or from what they lead to: "
                        + Text.counted(grey, "block") + ".");
        addPhase(
                "2 Scan",
                "finds the blocks with a count left, which are held from outside. They and all they lead to turn black, and give back the counts they hold: "
                        + phases.black() + " black, " + phases.white() + " white.");
        addPhase("3 Collect", "frees the white blocks, which only hold each other, and empties the buffer.");
        sheet.grid(
                MARK_HEADINGS,
                Set.of(1, 2, 3, 6),
                run.marks().stream().map(GcView::row).toList());
        if (run.marks().size() < grey) {
            sheet.note(Text.counted(grey - run.marks().size(), "more block") + " not shown.");
        }
        if (phases.aliveLeftOut()) {
            sheet.note(
                    "The roots lead to too much to show, so blocks known to be alive are left out. A real run walks those too.");
        }
        if (phases.destructed() > 0) {
            sheet.line(Text.of("The garbage has " + Text.counted(phases.destructed(), "object")
                    + " with a destructor, which for a generator closes its frame. All that destructors can reach is"
                    + " spared until they have run; " + (phases.onePass() ? "the next run" : "a second pass")
                    + " frees what is still garbage then."));
        }
    }

    private void addPhase(String name, String work) {
        sheet.line(Text.EMPTY.strong(name).plain(" " + work));
    }

    private static Sheet.Row row(DryRun.Mark mark) {
        boolean white = mark.outcome() != DryRun.Outcome.STAYS;
        Text outcome =
                switch (mark.outcome()) {
                    case STAYS -> Text.EMPTY.quiet("stays");
                    case FREED -> Text.EMPTY.strong("freed");
                    case SPARED -> Text.of("after the destructors");
                };
        List<Text> cells = List.of(
                BlockText.label(mark.block()),
                BlockText.figure(mark.block().refcount()),
                BlockText.figure(mark.afterGrey()),
                BlockText.figure(mark.afterScan()),
                Text.of(white ? "white" : "black"),
                outcome,
                BlockText.figure(mark.block().node().header().ownBytes()));
        return new Sheet.Row(cells, white);
    }

    private void addResult() {
        Freed freed = run.freed();
        boolean cut = freed.amount().lowerBound();
        sheet.heading(Text.EMPTY
                .name("gc_collect_cycles()")
                .plain(" would return " + (cut ? "at least " : "") + run.result() + " and free ")
                .then(BlockText.bytes(freed.amount())));
        BlockText.addShares(sheet, freed);
        if (freed.shares().stream().mapToInt(Freed.Share::blocks).sum() != run.result()) {
            sheet.note(
                    "What it returns is the number of arrays and objects that it frees itself, without strings, references and what goes"
                            + " when a refcount drops to 0 on the way.");
        }
        if (run.tablesBuilt() > 0) {
            sheet.line(Text.of("It would also allocate a property table for "
                    + (run.phases().aliveLeftOut() ? "at least " : "") + Text.counted(run.tablesBuilt(), "live object")
                    + " of a builtin class, to look into it, so memory would drop by less."));
        } else if (run.phases().aliveLeftOut()) {
            sheet.note("It may also allocate property tables for live objects of builtin classes, to look into them.");
        }
        if (!freed.destructors().isEmpty()) {
            sheet.line(Text.EMPTY
                    .strong("Destructors could change this.")
                    .plain(" It would run " + BlockText.destructors(freed)
                            + ". The figures hold if that code neither keeps nor frees anything."));
        }
        if (cut) {
            sheet.note("The search was cut short, so there may be more garbage.");
        }
        if (run.stranded() > 0) {
            sheet.line(Text.of("It would miss " + Text.counted(run.stranded(), "object")
                    + " that nothing alive leads to, because no possible root does either."));
        }
        sheet.footer(List.of(
                Text.EMPTY.quiet("runs so far ").strong(run.status().runs()),
                Text.EMPTY.quiet("collected so far ").strong(run.status().collected()),
                Text.EMPTY.quiet("this dry run changed nothing")));
    }
}
