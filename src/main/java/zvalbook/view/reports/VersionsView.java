package zvalbook.view.reports;

import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.changes.Report;
import zvalbook.view.kit.Display;
import zvalbook.view.kit.Html;
import zvalbook.view.kit.LinePairs;
import zvalbook.view.kit.PlainTable;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.TableRow;
import zvalbook.view.kit.Text;
import zvalbook.view.table.RowWriter;
import zvalbook.view.words.ApproximationNote;
import zvalbook.view.words.Names;

/** One cell's output and symbols under two versions of PHP, with the differences marked. */
public final class VersionsView {
    private static final int MAX_LINES = 200;
    private static final int MAX_LINE_LENGTH = 300;
    private static final int MAX_SYMBOLS = 40;
    private static final List<String> FACTS = TableRow.HEADINGS.subList(1, TableRow.HEADINGS.indexOf("Block"));
    private static final String DIFFERS = "≠";
    private static final String HEADING = Html.CELL + Html.HEADING;
    private static final String OUTPUT_TABLE = Html.FIXED_TABLE + ";max-width:" + Html.PAGE_PIXELS + "px";
    private static final String DIVIDER = ";border-left:" + Html.HEAVY_RULE;
    private static final String OUTPUT = "text-align:left;vertical-align:baseline;padding:0 9px;max-width:none;"
            + "font-family:monospace;white-space:pre-wrap";

    /**
     * What one version made of the cell.
     *
     * @param cut whether it printed more than {@code output}
     * @param failure the error that ended the cell, or the empty string
     */
    public record Side(String version, String output, boolean cut, String failure, Report report) {
        private String title() {
            return "PHP " + version;
        }

        private List<String> lines() {
            return Stream.concat(
                            output.lines().limit(MAX_LINES), failure.lines().limit(MAX_LINES))
                    .toList();
        }

        private boolean isShortened() {
            return cut || output.lines().count() > MAX_LINES;
        }

        private Map<String, List<Text>> facts() {
            RowWriter writer = new RowWriter(report);
            Map<String, List<Text>> facts = new LinkedHashMap<>();
            for (Report.Row row : report.rows()) {
                facts.put(Names.of(row.symbol()), writer.write(row).cells().subList(1, 1 + FACTS.size()));
            }
            return facts;
        }
    }

    private record SymbolPair(String name, List<Text> left, List<Text> right) {
        boolean differsIn(int fact) {
            return !left.get(fact).words().equals(right.get(fact).words());
        }

        boolean differs() {
            return IntStream.range(0, FACTS.size()).anyMatch(this::differsIn);
        }
    }

    /**
     * What came of keeping the two runs apart from all else.
     *
     * @param unseen the notebook's variables, functions, classes and constants that the cell wanted
     */
    public record Isolation(List<String> unseen, boolean changedFiles, boolean refusedSpecialFile) {}

    private final Side left;
    private final Side right;
    private final Isolation isolation;
    private final Sheet sheet = new Sheet();

    private VersionsView(Side left, Side right, Isolation isolation) {
        this.left = left;
        this.right = right;
        this.isolation = isolation;
    }

    public static Display of(Side left, Side right, Isolation isolation) {
        VersionsView view = new VersionsView(left, right, isolation);
        if (!isolation.unseen.isEmpty()) {
            List<Text> names = isolation.unseen.stream().map(Text.EMPTY::name).toList();
            view.sheet.line(Text.of("This cell sees no earlier cells, so it did not get the notebook's ")
                    .then(Text.join(names, Text.of(", ")))
                    .plain("."));
        }
        if (isolation.refusedSpecialFile) {
            view.sheet.line(Text.of("Neither version may open a pipe or a device, since that would change it."));
        }
        view.addOutput();
        view.addSymbols();
        for (Side side : List.of(left, right)) {
            ApproximationNote.of(side.report().after().totals()).ifPresent(view.sheet::note);
        }
        if (isolation.changedFiles) {
            view.sheet.note("Each version changed only a private copy of the files, which is gone now.");
        }
        return view.sheet
                .footer(List.of(heapChange(left), heapChange(right), Text.EMPTY.quiet("fresh VMs, opcache off")))
                .display();
    }

    private static Text heapChange(Side side) {
        long change = side.report().heapChange();
        return Text.EMPTY
                .quiet(side.title() + " ")
                .strong((change > 0 ? "+" : "") + change)
                .quiet(" bytes");
    }

    private void addOutput() {
        List<LinePairs.Pair> pairs = LinePairs.of(left.lines(), right.lines());
        if (pairs.isEmpty()) {
            return;
        }
        addHeading("Output", pairs.stream().filter(LinePairs.Pair::differs).count(), "line");
        List<List<String>> plain = new ArrayList<>(List.of(List.of("", left.title(), right.title())));
        List<DomContent> rows = new ArrayList<>();
        for (LinePairs.Pair pair : pairs) {
            String mark = pair.differs() ? DIFFERS : "";
            String style = OUTPUT + (pair.differs() ? Html.CHANGE_TINT : "");
            plain.add(List.of(mark, shorten(pair.left()), shorten(pair.right())));
            rows.add(tr(
                            td(mark.isEmpty() ? " " : mark).withStyle(OUTPUT + edge(pair.differs())),
                            td(shorten(pair.left())).withStyle(style),
                            td(shorten(pair.right())).withStyle(style + DIVIDER))
                    .withStyle("background-color:transparent"));
        }
        sheet.add(new Sheet.Drawing(outputTable(rows), PlainTable.align(plain)));
        if (left.isShortened() || right.isShortened()) {
            sheet.note("The output is longer. Only its start, " + MAX_LINES + " lines at most, is shown and compared.");
        }
    }

    private void addSymbols() {
        List<SymbolPair> symbols = pairSymbols();
        if (symbols.isEmpty()) {
            return;
        }
        addHeading("Memory", symbols.stream().filter(SymbolPair::differs).count(), "symbol");
        List<SymbolPair> shown = symbols.size() <= MAX_SYMBOLS
                ? symbols
                : symbols.stream()
                        .sorted(Comparator.comparing(symbol -> !symbol.differs()))
                        .limit(MAX_SYMBOLS)
                        .toList();
        sheet.grid(
                Stream.concat(Stream.of("", "Symbol", "PHP"), FACTS.stream()).toList(),
                Set.of(),
                shown.stream().flatMap(this::rowsOf).toList());
        int omitted = Math.max(left.report().omittedVariables(), right.report().omittedVariables());
        if (shown.size() < symbols.size() || omitted > 0) {
            sheet.note("Too many to list: " + Text.counted(symbols.size() - shown.size() + omitted, "symbol")
                    + " left out. Those that differ come first.");
        }
    }

    private List<SymbolPair> pairSymbols() {
        Map<String, List<Text>> before = left.facts();
        Map<String, List<Text>> after = right.facts();
        List<Text> undefined = List.of(Text.of(Type.UNDEF.name()), Text.EMPTY, Text.EMPTY, Text.EMPTY);
        // A symbol for which a side had no room is not known to be unset there.
        Set<String> leftOut = Stream.of(left, right)
                .flatMap(side -> side.report().omitted().names().stream())
                .map(Names::of)
                .collect(Collectors.toSet());
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(name -> !leftOut.contains(name))
                .map(name ->
                        new SymbolPair(name, before.getOrDefault(name, undefined), after.getOrDefault(name, undefined)))
                .toList();
    }

    /** Two tables abreast are too wide, so a symbol that differs has a row for each version. */
    private Stream<Sheet.Row> rowsOf(SymbolPair symbol) {
        Text name = Text.EMPTY.name(symbol.name());
        if (!symbol.differs()) {
            return Stream.of(row(symbol, List.of(Text.EMPTY, name, Text.EMPTY.quiet("both")), symbol.left()));
        }
        return Stream.of(
                row(symbol, List.of(Text.of(DIFFERS), name, Text.of(left.version())), symbol.left()),
                row(symbol, List.of(Text.EMPTY, Text.EMPTY, Text.of(right.version())), symbol.right()));
    }

    private static Sheet.Row row(SymbolPair symbol, List<Text> opening, List<Text> facts) {
        Set<Integer> differing = IntStream.range(0, FACTS.size())
                .filter(symbol::differsIn)
                .mapToObj(fact -> opening.size() + fact)
                .collect(Collectors.toSet());
        return new Sheet.Row(Stream.concat(opening.stream(), facts.stream()).toList(), symbol.differs(), differing);
    }

    private void addHeading(String subject, long differing, String noun) {
        String verb = differing == 1 ? " differs" : " differ";
        String verdict = Text.counted(differing, noun) + verb;
        boolean bothFailed = !left.failure().isEmpty() && !right.failure().isEmpty();
        boolean wasDeprived = !isolation.unseen.isEmpty() || isolation.refusedSpecialFile;
        if (bothFailed && wasDeprived) {
            verdict = "both versions failed, and the cell did not get all that it uses";
        } else if (differing == 0 && bothFailed) {
            verdict = "no " + noun + " differs, but both versions failed";
        } else if (differing == 0) {
            verdict = wasDeprived ? "no " + noun + " differs, but the cell did not get all that it uses" : "the same";
        }
        sheet.heading(Text.of(subject + ": " + verdict));
    }

    private DomContent outputTable(List<DomContent> rows) {
        DomContent titles = tr(
                th().withStyle(HEADING + ";width:12px"),
                th(left.title()).withStyle(HEADING),
                th(right.title()).withStyle(HEADING + DIVIDER));
        return table(thead(titles).withStyle("border-bottom:" + Html.HEAVY_RULE), tbody().with(rows))
                .withStyle(OUTPUT_TABLE);
    }

    private static String edge(boolean differs) {
        return differs ? Html.CHANGE_MARK : Html.NO_MARK;
    }

    private static String shorten(@Nullable String line) {
        if (line == null) {
            return "";
        }
        boolean fits = line.codePointCount(0, line.length()) <= MAX_LINE_LENGTH;
        return fits ? line : line.substring(0, line.offsetByCodePoints(0, MAX_LINE_LENGTH)) + "…";
    }
}
