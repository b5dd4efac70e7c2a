package zvalbook.view.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.UnseenMemory;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.Garbage;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.HtmlTable;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Table;
import zvalbook.view.kit.TableRow;
import zvalbook.view.kit.Text;
import zvalbook.view.words.ApproximationNote;
import zvalbook.view.words.Names;
import zvalbook.vm.Superglobals;

/** The table under a cell: decides which rows are in view, and words the footer. */
public final class MemoryTable {
    private static final int MAX_UNFOLDED = 12;
    private static final int MAX_PARTS = 4;

    private final Report report;
    private final RowWriter writer;
    private final List<Table.Section> sections = new ArrayList<>();
    private final List<Text> notes = new ArrayList<>();

    private MemoryTable(Report report) {
        this.report = report;
        writer = new RowWriter(report);
    }

    public static Display of(Report report, RowChoice choice) {
        Table table = new MemoryTable(report).arrange(choice);
        return new Display(PlainTable.of(table), HtmlTable.of(table));
    }

    /** One symbol's row as plain text, a heading and its cell to a line, which suits a narrow tooltip. */
    public static Optional<Display> rowOf(Report report, String name) {
        return find(report, name).map(row -> Display.plain(PlainTable.upright(new RowWriter(report).write(row))));
    }

    /** The same for the one row of a glance, which has no block numbers and no changes. */
    public static Display glance(Report glance) {
        TableRow row = new RowWriter(glance).write(glance.rows().get(0));
        return Display.plain(PlainTable.upright(
                new TableRow(row.cells().subList(0, TableRow.BLOCK), List.of(), List.of(), false, false)));
    }

    /** The names of the symbols that are set, with or without a row, as the table writes them. */
    public static List<String> namesIn(Report report) {
        return symbolsIn(report).map(Names::of).toList();
    }

    /** The symbol that the table would write so. */
    public static Optional<NamedZval> symbolNamed(Report report, String name) {
        return symbolsIn(report).filter(symbol -> Names.of(symbol).equals(name)).findFirst();
    }

    private static Stream<NamedZval> symbolsIn(Report report) {
        return Stream.concat(report.after().symbols().stream(), report.omitted().names().stream());
    }

    private static Optional<Report.Row> find(Report report, String name) {
        return report.rows().stream()
                .filter(row -> Names.of(row.symbol()).equals(name)
                        || row.symbol().label().equals(Bytes.encode(name)))
                .findFirst();
    }

    private Table arrange(RowChoice choice) {
        List<TableRow> rows =
                switch (choice.mode()) {
                    case ALL -> all();
                    case CHANGED -> changed();
                    case NAMED -> named(choice.names());
                    case OFF -> List.of();
                };
        if (choice.mode() != RowChoice.Mode.NAMED) {
            noteOmitted(report.omitted());
        }
        if (report.interrupted()) {
            notes.add(Text.of("The table was interrupted. What it did not get to is marked."));
        }
        ApproximationNote.of(report.after().totals()).map(Text::of).ifPresent(notes::add);
        return new Table(rows, sections, notes, footer());
    }

    private List<TableRow> all() {
        List<Report.Row> variables = select(row -> row.symbol().isVariable());
        Predicate<Report.Row> stays = variables.size() <= MAX_UNFOLDED ? row -> true : changedOrSharing();
        List<TableRow> inView = write(variables.stream().filter(stays).toList());
        List<Report.Row> folded = variables.stream().filter(stays.negate()).toList();
        if (!folded.isEmpty()) {
            sections.add(new Table.Section(Text.counted(folded.size(), "unchanged variable"), write(folded), false));
        }
        if (variables.isEmpty()) {
            notes.add(Text.of("No variables."));
        }
        List<Report.Row> statics = select(row -> !row.symbol().isVariable() && !isMerelyLoaded(row));
        if (!statics.isEmpty()) {
            long changed = statics.stream().filter(Report.Row::isChanged).count();
            String title =
                    "Statics and constants (" + (changed > 0 ? changed + " changed of " : "") + statics.size() + ")";
            sections.add(
                    new Table.Section(title, write(statics), statics.stream().anyMatch(Report.Row::mayHaveChanged)));
        }
        foldLoaded(select(this::isMerelyLoaded));
        return inView;
    }

    /** A library brings statics and constants by the hundred, which matter only once a cell changes one. */
    private boolean isMerelyLoaded(Report.Row row) {
        return report.included().contains(row.symbol().identity()) && (row.isNew() || !row.mayHaveChanged());
    }

    private void foldLoaded(List<Report.Row> loaded) {
        if (!loaded.isEmpty()) {
            long fresh = loaded.stream().filter(Report.Row::isNew).count();
            String title = "Statics and constants of included files (" + (fresh > 0 ? fresh + " new of " : "")
                    + loaded.size() + ")";
            sections.add(Table.Section.aside(title, write(loaded)));
        }
    }

    private List<TableRow> changed() {
        List<Report.Row> rows = select(changedOrSharing());
        int hidden = report.rows().size() - rows.size();
        if (rows.isEmpty()) {
            notes.add(Text.of(report.omitted().total() == 0 ? "No symbol changed." : "No listed symbol changed."));
        } else if (hidden > 0) {
            notes.add(Text.of(Text.counted(hidden, "unchanged symbol") + " not shown."));
        }
        Predicate<Report.Row> folds = row -> row.isNew() && isMerelyLoaded(row);
        foldLoaded(rows.stream().filter(folds).toList());
        return write(rows.stream().filter(folds.negate()).toList());
    }

    /** A name that is not set has a row too, since the reader asked to watch it. */
    private List<TableRow> named(List<String> names) {
        List<TableRow> rows = new ArrayList<>();
        for (String name : names) {
            List<Text> cells = new ArrayList<>(Collections.nCopies(TableRow.HEADINGS.size(), Text.EMPTY));
            cells.set(0, Text.EMPTY.name(name));
            cells.set(1, Text.of(Type.UNDEF.name()));
            rows.add(find(report, name)
                    .map(writer::write)
                    .orElse(new TableRow(cells, List.of(), List.of(), false, true)));
        }
        return rows;
    }

    private Predicate<Report.Row> changedOrSharing() {
        Set<Integer> changedBlocks = new HashSet<>();
        for (Report.Row row : select(Report.Row::isChanged)) {
            changedBlocks.addAll(blocksOf(row));
        }
        changedBlocks.remove(0);
        return row -> row.mayHaveChanged() || !Collections.disjoint(changedBlocks, blocksOf(row));
    }

    private List<Integer> blocksOf(Report.Row row) {
        SnapshotGraph graph = report.after().graph();
        Zval zval = row.symbol().zval();
        return List.of(graph.numberOf(zval), graph.numberOf(graph.deref(zval)));
    }

    private void noteOmitted(Report.Omitted omitted) {
        noteOmitted(omitted.variables(), "variable");
        noteOmitted(omitted.statics(), "static or constant value");
        if (omitted.changed() > 0) {
            notes.add(
                    Text.of("New, changed or unset, but left out: " + Text.counted(omitted.changed(), "symbol") + "."));
        }
        if (omitted.uncompared() > 0) {
            notes.add(
                    Text.of("Left out, and not fully compared: " + Text.counted(omitted.uncompared(), "symbol") + "."));
        }
    }

    private void noteOmitted(int count, String noun) {
        if (count > 0) {
            notes.add(Text.of("Too many to list: " + Text.counted(count, noun) + " left out."));
        }
    }

    private List<Report.Row> select(Predicate<Report.Row> test) {
        return report.rows().stream().filter(test).toList();
    }

    private List<TableRow> write(List<Report.Row> rows) {
        return rows.stream().map(writer::write).toList();
    }

    private List<Text> footer() {
        Snapshot.Totals totals = report.after().totals();
        long variables = report.omittedVariables()
                + report.after().symbols().stream()
                        .filter(symbol -> symbol.isVariable() && !Superglobals.isPredefined(symbol.name()))
                        .count();
        long change = report.heapChange();
        return Stream.of(
                        Text.EMPTY
                                .quiet(Text.counted(variables, "zval") + " × " + Zval.BYTES + " = ")
                                .strong(variables * Zval.BYTES)
                                .quiet(" bytes"),
                        Text.EMPTY
                                .quiet("heap in use ")
                                .strong(totals.usedBytes())
                                .quiet(" bytes (baseline approximate)")
                                .hint("What memory_get_usage() returns here. Real PHP starts from another baseline and"
                                        + " adds its compiled code, so compare differences"),
                        Text.EMPTY
                                .quiet("this cell ")
                                .strong(Text.signed(change))
                                .quiet(" bytes"),
                        compiledCode(totals.codeBytes(), report.codeChange()),
                        Text.EMPTY.quiet("possible roots ").strong(totals.possibleRoots()),
                        garbage(report.garbage()),
                        change == 0 ? Text.EMPTY : growth(report.growth()),
                        Text.EMPTY.quiet("PHP " + totals.phpVersion() + ", opcache off"))
                .filter(figure -> figure != Text.EMPTY)
                .toList();
    }

    private static Text growth(List<UnseenMemory.Growth> parts) {
        if (parts.isEmpty()) {
            return Text.EMPTY;
        }
        int named = parts.size() <= MAX_PARTS ? parts.size() : MAX_PARTS - 1;
        List<Text> words = new ArrayList<>();
        parts.subList(0, named).forEach(part -> words.add(part(part.purpose(), part.bytes())));
        if (named < parts.size()) {
            List<UnseenMemory.Growth> rest = parts.subList(named, parts.size());
            words.add(part(
                    rest.size() + " smaller parts",
                    rest.stream().mapToLong(UnseenMemory.Growth::bytes).sum()));
        }
        return Text.EMPTY
                .quiet("outside the variables: ")
                .hint("The part of this cell's change that no variable holds")
                .then(Text.join(words, Text.EMPTY.quiet(", ")));
    }

    private static Text part(String purpose, long bytes) {
        return Text.EMPTY.quiet(purpose + " ").strong(Text.signed(bytes));
    }

    private static Text compiledCode(long bytes, long change) {
        if (bytes == 0 && change == 0) {
            return Text.EMPTY;
        }
        return Text.EMPTY
                .quiet("compiled code ")
                .strong(bytes)
                .quiet(" bytes (estimate" + (change == 0 ? "" : ", " + Text.signed(change) + " now") + ")")
                .hint(
                        "What include, eval and autoloading have kept. It is part of the heap in use, and not of this cell");
    }

    private static Text garbage(Garbage garbage) {
        Amount amount = garbage.amount();
        if (amount.lowerBound() && amount.bytes() == 0) {
            return Text.EMPTY.quiet("garbage unknown, too much to search");
        }
        return Text.EMPTY
                .quiet(amount.lowerBound() ? "garbage at least " : "garbage ")
                .strong(amount.bytes())
                .quiet(garbage.blocks() == 0 ? " bytes" : " bytes in " + Text.counted(garbage.blocks(), "block"));
    }
}
