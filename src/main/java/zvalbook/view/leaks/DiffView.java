package zvalbook.view.leaks;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.leaks.HeapDiff;
import zvalbook.inspect.leaks.Listing;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;
import zvalbook.view.trace.SourceLines;
import zvalbook.view.words.BlockText;
import zvalbook.view.words.Names;

/** What {@code %diff} shows: the likeliest leak, and then each part of the change in memory since a mark. */
public final class DiffView {
    private static final int MAX_STACKS = 5;
    private static final int MAX_CALLS = 12;

    private final Sheet sheet = new Sheet();
    private final HeapDiff diff;
    private final LeakWords words;

    private DiffView(HeapDiff diff, SourceLines source) {
        this.diff = diff;
        words = new LeakWords(source);
    }

    /** The mark's name is empty if it has none. */
    public static Display of(HeapDiff diff, String mark, SourceLines source) {
        DiffView view = new DiffView(diff, source);
        view.sheet.heading(LeakVerdict.of(diff, view.words));
        if (diff.isCut()) {
            view.sheet.note(
                    "The heap is too large to read whole, so blocks are missing, and some may seem new or gone.");
        }
        view.addPiles();
        view.addResized();
        view.addGarbage();
        view.addGone();
        view.addEngine();
        view.addClasses();
        view.addStacks();
        view.addAccount(mark);
        return view.sheet.display();
    }

    private void addPiles() {
        Listing<HeapDiff.Pile> piles = diff.piles();
        if (!piles.rows().isEmpty()) {
            sheet.line(title("New and still alive", piles.count(), piles.bytes()));
            sheet.add(new PileTable(words).of(diff));
            noteOmitted(sheet, piles);
        }
    }

    private void addResized() {
        Sheet table = table(diff.resized(), List.of("What", "Bytes", "Last grew at", "Path"), Set.of(1), resized -> {
            Text what = resized.count() == 1
                    ? BlockText.label(resized.sample())
                    : LeakWords.blocks(resized.count(), resized.kind());
            boolean isLikeliest = diff.likeliest() instanceof HeapDiff.Resized likeliest
                    && likeliest.sample().number() == resized.sample().number();
            return new Sheet.Row(
                    List.of(
                            what.plain(" " + LeakWords.changeOf(resized)),
                            Text.of(Text.signed(resized.bytes())),
                            resized.origin().made() == null ? Text.EMPTY : words.where(resized.origin()),
                            LeakWords.path(resized.keeper())),
                    isLikeliest);
        });
        addFold("Older, and of another size", diff.resized(), diff.resized().bytes(), table, true);
    }

    private void addGarbage() {
        Sheet table = table(
                diff.garbage(),
                List.of("What", "Bytes", "Made at"),
                Set.of(1),
                garbage -> Sheet.Row.of(
                        LeakWords.blocks(garbage.count(), garbage.kind()),
                        BlockText.figure(garbage.bytes()),
                        words.where(garbage.origin())));
        table.note("This is no leak: gc_collect_cycles() would free it, and %gc names its loops."
                + (diff.garbageAtMark() > 0 ? " There were " + diff.garbageAtMark() + " bytes at the mark." : ""));
        boolean hasGrown = diff.garbage().bytes() > diff.garbageAtMark();
        addFold(
                "Garbage that awaits the collector",
                diff.garbage(),
                diff.garbage().bytes(),
                table,
                hasGrown);
    }

    private void addGone() {
        Sheet table = table(
                diff.gone(),
                List.of("What", "Bytes", "Made at", "Was kept by"),
                Set.of(1),
                gone -> Sheet.Row.of(
                        LeakWords.blocks(gone.count(), gone.kind()),
                        Text.of(Text.signed(-gone.bytes())),
                        words.where(gone.origin()),
                        LeakWords.path(gone.keeper())));
        addFold("Went", diff.gone(), -diff.gone().bytes(), table, diff.change() < 0);
    }

    private void addEngine() {
        Sheet table = table(
                diff.engine(),
                List.of("For", "Bytes", "Last grew at"),
                Set.of(1),
                use -> Sheet.Row.of(
                        Text.of(Bytes.readable(use.purpose())),
                        Text.of(Text.signed(use.bytes())),
                        use.origin() == null || use.bytes() < 0 ? Text.EMPTY : words.where(use.origin())));
        if (!diff.engine().rows().isEmpty()) {
            Text title = Text.EMPTY
                    .strong("PHP's own memory")
                    .quiet(" " + Text.signed(diff.engine().bytes()) + " bytes");
            sheet.fold(title, table, diff.engine().bytes() > Math.abs(diff.change()) / 2);
        }
    }

    private void addClasses() {
        List<String> headings = List.of("Class", "New", "Went", "Bytes", "Most made at", "Kept by");
        Sheet table = table(
                diff.classes(),
                headings,
                Set.of(1, 2, 3),
                change -> Sheet.Row.of(
                        Text.of(Bytes.readable(change.kind().name())),
                        BlockText.figure(change.made()),
                        BlockText.figure(change.gone()),
                        Text.of(Text.signed(change.madeBytes() - change.goneBytes())),
                        change.origin() == null ? Text.EMPTY : words.where(change.origin()),
                        change.keeper() == null ? Text.EMPTY : LeakWords.path(change.keeper())));
        if (!diff.classes().rows().isEmpty()) {
            sheet.fold(Text.EMPTY.strong("By class"), table, false);
        }
    }

    /** A stack of one line says no more than the table has. */
    private void addStacks() {
        Sheet stacks = new Sheet();
        List<HeapDiff.Pile> piles = diff.piles().rows().stream()
                .limit(MAX_STACKS)
                .filter(pile ->
                        pile.calls().stream().filter(Location::isPhpCode).count() > 1)
                .toList();
        for (HeapDiff.Pile pile : piles) {
            stacks.line(BlockText.label(pile.sample()));
            stacks.grid(
                    List.of("In", "Line", "Code"),
                    Set.of(),
                    pile.calls().stream().limit(MAX_CALLS).map(this::callRow).toList());
            if (pile.calls().size() > MAX_CALLS) {
                stacks.note(Text.counted(pile.calls().size() - MAX_CALLS, "more call") + " not shown.");
            }
        }
        if (!piles.isEmpty()) {
            sheet.fold(Text.EMPTY.strong("The calls that made them"), stacks, false);
        }
    }

    private Sheet.Row callRow(Location call) {
        // A closure's name has the whole path of its file, and the next column says where it is.
        String name = call.function().replaceFirst("(?s)\\{closure:.*", "{closure}");
        Text function = Text.EMPTY.code(Names.ofFunction(name));
        return call.isPhpCode()
                ? Sheet.Row.of(function, words.place(call), Text.EMPTY.code(words.codeOf(call)))
                : Sheet.Row.of(function, Text.EMPTY, Text.EMPTY);
    }

    private void addAccount(String mark) {
        List<Text> parts = new ArrayList<>();
        parts.add(Text.EMPTY
                .quiet("since " + (mark.isEmpty() ? "the mark" : mark) + " ")
                .strong(Text.signed(diff.change()))
                .quiet(" bytes"));
        addPart(parts, "new", diff.piles().bytes());
        addPart(parts, "resized", diff.resized().bytes());
        addPart(parts, "garbage", diff.garbage().bytes() - diff.garbageAtMark());
        addPart(parts, "went", -diff.gone().bytes());
        addPart(parts, "PHP's own", diff.engine().bytes());
        addPart(parts, diff.isCut() ? "not read" : "no holder found", diff.unaccounted());
        sheet.footer(parts);
    }

    private static void addPart(List<Text> parts, String name, long bytes) {
        if (bytes != 0) {
            parts.add(Text.EMPTY.quiet(name + " ").plain(Text.signed(bytes)));
        }
    }

    private void addFold(String name, Listing<?> listing, long bytes, Sheet body, boolean open) {
        if (!listing.rows().isEmpty()) {
            sheet.fold(title(name, listing.count(), bytes), body, open);
        }
    }

    private static Text title(String name, int blocks, long bytes) {
        return Text.EMPTY
                .strong(name)
                .quiet(" " + LeakWords.counted(blocks, "block") + ", " + Text.signed(bytes) + " bytes");
    }

    private static <T> Sheet table(
            Listing<T> listing, List<String> headings, Set<Integer> figures, Function<T, Sheet.Row> row) {
        Sheet table = new Sheet()
                .grid(headings, figures, listing.rows().stream().map(row).toList());
        noteOmitted(table, listing);
        return table;
    }

    private static void noteOmitted(Sheet table, Listing<?> listing) {
        if (listing.omitted() > 0) {
            table.note(LeakWords.counted(listing.omitted(), "more row") + " not shown, with " + listing.omittedBytes()
                    + " bytes in all.");
        }
    }
}
