package zvalbook.view.profiler;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.profiler.MemoryProfile;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.inspect.profiler.MemoryProfile.Volume;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Sheet;
import zvalbook.view.kit.Text;

/** The tables of the lines that allocated and copied most. What a builtin does counts for the line that called it. */
final class BusiestLines {
    private static final int MAX_ALLOCATING = 8;
    private static final int MAX_COPYING = 5;

    private record Figures(Volume allocated, Volume atPeak, Volume atEnd, Volume copied) {
        Figures plus(Figures other) {
            return new Figures(
                    allocated.plus(other.allocated),
                    atPeak.plus(other.atPeak),
                    atEnd.plus(other.atEnd),
                    copied.plus(other.copied));
        }
    }

    private final Map<Trace.Place, Figures> lines = new HashMap<>();
    private final Set<Trace.Place> compiling = new HashSet<>();
    private final LocationText words;

    BusiestLines(MemoryProfile profile, LocationText words) {
        this.words = words;
        for (SiteUsage usage : profile.sites()) {
            if (usage.site().location().kind() == Site.Kind.COMPILER) {
                compiling.add(LocationText.lineOf(usage.site().location()));
            }
            lines.merge(
                    LocationText.lineOf(usage.site().location()),
                    new Figures(usage.allocated(), usage.atPeak(), usage.atEnd(), usage.copied()),
                    Figures::plus);
        }
    }

    void addTo(Sheet sheet) {
        sheet.grid(
                List.of("Allocated most", "Code", "Count", "Bytes", "At peak", "At end"),
                Set.of(2, 3, 4, 5),
                rows(
                        Figures::allocated,
                        MAX_ALLOCATING,
                        line -> LongStream.of(
                                line.allocated.count(),
                                line.allocated.bytes(),
                                line.atPeak.bytes(),
                                line.atEnd.bytes())));
        sheet.grid(
                List.of("Copied most", "Code", "Separations", "Bytes copied"),
                Set.of(2, 3),
                rows(Figures::copied, MAX_COPYING, line -> LongStream.of(line.copied.count(), line.copied.bytes())));
    }

    /** The last row sums up the lines that are left out, so each column has its total. */
    private List<Sheet.Row> rows(Function<Figures, Volume> measure, int limit, Function<Figures, LongStream> columns) {
        List<Trace.Place> ranked = lines.keySet().stream()
                .filter(line -> columns.apply(lines.get(line)).anyMatch(figure -> figure != 0))
                .sorted(Comparator.comparingLong((Trace.Place line) ->
                                -measure.apply(lines.get(line)).bytes())
                        .thenComparing(words::nameOf)
                        .thenComparing(Trace.Place::file))
                .toList();
        int shown = ranked.size() == limit + 1 ? ranked.size() : Math.min(limit, ranked.size());
        Stream<Sheet.Row> named = ranked.stream()
                .limit(shown)
                .map(line -> row(nameOf(line), Text.EMPTY.code(words.codeAt(line)), columns.apply(lines.get(line))));
        Text others = Text.EMPTY.quiet(Text.counted(ranked.size() - shown, "more line"));
        Stream<Sheet.Row> rest = ranked.stream().skip(shown).map(lines::get).reduce(Figures::plus).stream()
                .map(sum -> row(others, Text.EMPTY, columns.apply(sum)));
        return Stream.concat(named, rest).toList();
    }

    private Text nameOf(Trace.Place line) {
        Text name = Text.of(words.nameOf(line));
        return compiling.contains(line) ? name.detail(" ").quiet("(estimate)") : name;
    }

    private static Sheet.Row row(Text name, Text code, LongStream figures) {
        Stream<Text> cells =
                figures.mapToObj(figure -> figure == 0 ? Text.EMPTY.quiet("0") : Text.EMPTY.strong(figure));
        return new Sheet.Row(Stream.concat(Stream.of(name, code), cells).toList(), false);
    }
}
