package zvalbook.view.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;
import zvalbook.view.table.Contents;
import zvalbook.view.words.Names;
import zvalbook.view.words.Preview;

/**
 * One step of a trace, in words.
 *
 * @param place empty for what comes before the first line and after the last
 * @param frame which call of a recursion the line ran in; otherwise empty
 * @param variables as the step left them; none if they are not known
 */
record TraceRow(
        String place,
        int nesting,
        Text code,
        Text frame,
        List<Text> events,
        long change,
        List<Text> variables,
        boolean folded) {
    private static final int MAX_CODE = 100;
    private static final int MAX_LINES_OF_COPIES = 200;

    static List<TraceRow> of(Trace trace, SourceLines source) {
        List<TraceRow> rows = new ArrayList<>();
        for (int at = 0; at < trace.steps().size(); at++) {
            Trace.Step step = trace.steps().get(at);
            // A fold without a state of its own is followed by a line that has one.
            Trace.State names = step.after() == null ? trace.steps().get(at + 1).after() : step.after();
            EventWords words = new EventWords(names, trace.recursive());
            Trace.Span span = step.span();
            boolean inRecursion = span.folded() == 0
                    && span.call() != null
                    && trace.recursive().contains(span.call().function());
            boolean isLine = span.place().line() > 0;
            rows.add(new TraceRow(
                    isLine ? placeOf(span, source) : "",
                    isLine ? span.nesting() : 0,
                    codeOf(span, source),
                    inRecursion ? Text.EMPTY.quiet("depth " + span.call().depth()) : Text.EMPTY,
                    eventsOf(step, words, source),
                    step.change(),
                    step.after() == null ? List.of() : variablesOf(step.after(), words),
                    span.folded() > 0));
        }
        return rows;
    }

    /** The same with more that happened, and nothing to open. */
    TraceRow spelledOut(List<Text> more) {
        List<Text> all = Stream.concat(events.stream(), more.stream()).toList();
        return new TraceRow(place, nesting, code, frame, all, change, List.of(), folded);
    }

    String bytes() {
        return change == 0 ? "" : Text.signed(change);
    }

    private static String placeOf(Trace.Span span, SourceLines source) {
        return source.nameOf(span.place()) + (span.lastLine() == span.place().line() ? "" : "–" + span.lastLine());
    }

    private static Text codeOf(Trace.Span span, SourceLines source) {
        if (span.folded() > 0) {
            return Text.EMPTY.quiet("… " + Text.counted(span.folded(), "more step") + ", folded");
        }
        if (span.place().line() == Trace.Place.START) {
            return Text.EMPTY.quiet("the cell is compiled");
        }
        if (span.place().line() == Trace.Place.END) {
            return Text.EMPTY.quiet("the cell lets go of its code");
        }
        String code = source.codeAt(span.place()).strip();
        return code.isEmpty()
                ? Text.EMPTY.quiet("not in a cell or a file")
                : Text.EMPTY.code(Bytes.shortened(code, MAX_CODE));
    }

    private static List<Text> eventsOf(Trace.Step step, EventWords words, SourceLines source) {
        List<Text> events =
                new ArrayList<>(step.events().stream().map(words::of).toList());
        List<Trace.Copies> copies = step.rest().separations();
        copies.stream()
                .limit(MAX_LINES_OF_COPIES)
                .forEach(some -> events.add(EventWords.of(some, "line " + source.nameOf(some.place()))));
        copies.stream()
                .skip(MAX_LINES_OF_COPIES)
                .reduce(Trace.Copies::plus)
                .ifPresent(others -> events.add(EventWords.of(others, "other lines")));
        Text rest = EventWords.of(step.rest(), !events.isEmpty());
        if (!rest.isEmpty()) {
            events.add(rest);
        }
        return events;
    }

    private static List<Text> variablesOf(Trace.State state, EventWords words) {
        List<Stack.Section> sections = state.stack().sections();
        SnapshotGraph graph = state.stack().snapshot().graph();
        Preview preview = new Preview(graph);
        Contents contents = new Contents(graph);
        List<Text> lines = new ArrayList<>();
        for (int at = 0; at < sections.size(); at++) {
            if (at < state.calls().size()) {
                lines.add(Text.EMPTY.quiet("in ").then(words.of(state.calls().get(at))));
            } else if (!sections.get(at).function().isEmpty()) {
                // The trace has not seen this call start: it is that of a fiber which was resumed.
                lines.add(Text.EMPTY
                        .quiet("in ")
                        .code(Names.ofFunction(sections.get(at).function())));
            } else if (at > 0) {
                lines.add(Text.EMPTY.quiet("globals"));
            }
            for (Report.Row row : sections.get(at).rows()) {
                Zval zval = row.symbol().zval();
                lines.add(Text.EMPTY
                        .name(Names.of(row.symbol()))
                        .plain(" ")
                        .then(preview.of(zval))
                        .then(contents.factsOf(zval)));
            }
            if (sections.get(at).cut()) {
                lines.add(Text.EMPTY.quiet("… older variables not shown"));
            }
        }
        return lines.isEmpty() ? List.of(Text.EMPTY.quiet("No variables.")) : lines;
    }
}
