package zvalbook.notebook.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.inspect.graph.PathChoices;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathParser;
import zvalbook.inspect.path.PathStep;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.words.RouteText;

/** Tab in a magic's argument, where a path sees what PHP code cannot: private properties, statics, captures and blocks. */
final class PathCompletion {
    /** A path is sought from each place in a line, so only the end of a very long one is looked at. */
    private static final int MAX_CHARACTERS = 400;

    private static final int MAX_MATCHES = 1000;
    private static final int MAX_TRIED = 200_000;

    private final PathChoices choices;
    private final String text;
    private final int cursor;

    /** {@code argument} is what has been typed of it, up to the cursor. */
    PathCompletion(PathChoices choices, String argument, int cursor) {
        this.choices = choices;
        this.cursor = cursor;
        text = argument.substring(Math.max(0, argument.length() - MAX_CHARACTERS));
    }

    /** The elements or properties that could finish a step that has been begun. */
    Optional<Suggestions> ofStep() {
        return first(IntStream.range(0, text.length()).map(back -> text.length() - 1 - back), this::stepAt);
    }

    private Suggestions stepAt(int at) {
        boolean isProperty = text.startsWith("->", at);
        if ((!isProperty && text.charAt(at) != '[') || isFinished(text.substring(at))) {
            return offer(at, Stream.empty(), Kind.PROPERTY);
        }
        PathStep.Wildcard kind = isProperty ? PathStep.Wildcard.PROPERTIES : PathStep.Wildcard.ELEMENTS;
        int start = isProperty ? at + "->".length() : at;
        UnaryOperator<String> spelling = text.startsWith("['", at) ? PathCompletion::singleQuoted : step -> step;
        Stream<String> steps = chainBefore(at)
                .map(holder -> choices.after(holder, kind))
                .orElseGet(Stream::empty)
                .filter(path -> !(path.last() instanceof PathStep.Inner))
                .map(path -> RouteText.of(HeapPath.of(path.last())).substring(start - at))
                .map(spelling);
        return offer(start, steps, Kind.PROPERTY);
    }

    /** An element that has its closing bracket needs no search through what may be a large array. */
    private static boolean isFinished(String step) {
        return step.startsWith("[")
                && PathParser.leading(Bytes.encode("$a" + step))
                        .filter(read -> read.contains("["))
                        .isPresent();
    }

    /** An escape other than that of a backslash means something else between single quotes. */
    private static String singleQuoted(String step) {
        String key = step.startsWith("[\"") && step.endsWith("\"]") ? step.substring(2, step.length() - 2) : "'";
        return key.replace("\\\\", "").contains("\\") || key.contains("'") ? step : "['" + key + "']";
    }

    private Optional<HeapPath> chainBefore(int end) {
        return starts().filter(start -> start < end)
                .mapToObj(start -> PathParser.parseChain(Bytes.encode(text.substring(start, end))))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The paths that could finish one that has been begun. After a whole one come those to its value's hidden state. */
    Optional<Suggestions> ofStart() {
        if (text.isEmpty() || isBoundary(text.charAt(text.length() - 1))) {
            return Optional.empty();
        }
        List<String> roots = Stream.of(choices.symbols(), choices.keptByPhp(), choices.blocks())
                .flatMap(paths -> paths)
                .map(RouteText::of)
                .toList();
        return first(starts().filter(start -> start < text.length()), start -> {
            Stream<String> begun = roots.stream().filter(root -> root.startsWith(text.substring(start)));
            Stream<String> hidden = PathParser.parseChain(Bytes.encode(text.substring(start))).stream()
                    .filter(holder -> !text.substring(0, start).endsWith(" in "))
                    .flatMap(choices::inside)
                    .map(RouteText::of);
            return suggestions(start, Stream.concat(begun, hidden), Kind.VARIABLE);
        });
    }

    private IntStream starts() {
        return IntStream.rangeClosed(0, text.length()).filter(at -> at == 0 || isBoundary(text.charAt(at - 1)));
    }

    private static boolean isBoundary(char before) {
        return " \t,([!=<".indexOf(before) >= 0;
    }

    private static Optional<Suggestions> first(IntStream places, Function<Integer, Suggestions> attempt) {
        return places.boxed()
                .map(attempt)
                .filter(found -> !found.matches().isEmpty())
                .findFirst();
    }

    private Suggestions offer(int start, Stream<String> candidates, Kind kind) {
        String typed = text.substring(start);
        return suggestions(start, candidates.limit(MAX_TRIED).filter(name -> name.startsWith(typed)), kind);
    }

    private Suggestions suggestions(int start, Stream<String> names, Kind kind) {
        return new Suggestions(
                cursor - (text.length() - start),
                cursor,
                names.distinct()
                        .limit(MAX_MATCHES)
                        .map(name -> new Suggestions.Match(name, kind))
                        .toList());
    }
}
