package zvalbook.view.trace;

import static j2html.TagCreator.div;
import static j2html.TagCreator.span;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongFunction;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;

/**
 * The code beside a stepper: the lines that ran and those near them, file by file. A long listing shows a window, which
 * moves only when the running line would leave it.
 */
final class CodeListing {
    private static final int WINDOW = 12;
    private static final int CONTEXT = 2;
    private static final int MAX_CODE = 200;

    /** A line of code, or without a place a remark between two. */
    private record Line(Trace.Place place, String number, String code) {}

    private static final Trace.Place NOWHERE = new Trace.Place("", Integer.MIN_VALUE);

    private final List<Trace.Place> running;
    private final List<Line> lines = new ArrayList<>();

    /** Takes the line of each step. */
    CodeListing(List<Trace.Place> running, SourceLines source) {
        this.running = running;
        Map<String, SortedSet<Integer>> files = new LinkedHashMap<>();
        running.stream()
                .filter(place -> place.line() > 0)
                .sorted(Comparator.comparing(place -> source.isTracedCell(place.file())))
                .forEach(place -> {
                    SortedSet<Integer> numbers = files.computeIfAbsent(place.file(), first -> new TreeSet<>());
                    for (int near = Math.max(1, place.line() - CONTEXT); near <= place.line() + CONTEXT; near++) {
                        numbers.add(near);
                    }
                });
        files.forEach((file, numbers) -> {
            if (files.size() > 1) {
                lines.add(new Line(NOWHERE, "", source.isTracedCell(file) ? "this cell" : source.nameOf(file)));
            }
            numbers.forEach(number -> add(new Trace.Place(file, number), source));
        });
    }

    /** A line that is in view, or marked, in only some steps has the classes that are given for their bits. */
    DomContent html(LongFunction<String> classes) {
        long[] shown = new long[lines.size()];
        long[] marked = new long[lines.size()];
        List<Trace.Place> places = lines.stream().map(Line::place).toList();
        int top = 0;
        for (int step = 0; step < running.size(); step++) {
            int at = places.indexOf(running.get(step));
            if (at >= 0) {
                marked[at] |= 1L << step;
                top = Math.max(at + 2 - WINDOW, Math.min(top, at - 1));
                top = Math.max(0, Math.min(top, lines.size() - WINDOW));
            }
            for (int line = top; line < Math.min(top + WINDOW, lines.size()); line++) {
                shown[line] |= 1L << step;
            }
        }
        List<DomContent> rows = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Line line = lines.get(at);
            rows.add(div(
                            marked[at] == 0 ? null : span().withClass("zv-running " + classes.apply(marked[at])),
                            span(line.number).withClass("zv-number"),
                            span(line.code).withCondClass(line.place.equals(NOWHERE), "zv-file"))
                    .withClass(("zv-line " + classes.apply(shown[at])).strip()));
        }
        return div().with(rows).withClass("zv-code");
    }

    /** Blank lines and magics would take the room of code. */
    private void add(Trace.Place place, SourceLines source) {
        String code = source.codeAt(place).stripTrailing().replace("\t", "    ");
        if (running.contains(place) || !(code.isEmpty() || code.startsWith("%"))) {
            lines.add(new Line(place, Integer.toString(place.line()), Bytes.shortened(code, MAX_CODE)));
        }
    }
}
