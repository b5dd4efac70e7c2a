package zvalbook.inspect.path;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way to a value, such as {@code ($x in $a["k"])->p}. {@link #toString} writes it, and {@link PathParser} reads that
 * back into an equal one.
 *
 * @param before null at the start
 */
public record HeapPath(@Nullable HeapPath before, PathStep last) {
    public static HeapPath of(PathStep start) {
        return new HeapPath(null, start);
    }

    /** The path of a symbol or of a root, from its label. */
    public static HeapPath named(String label) {
        return of(new PathStep.Named(Labels.shortened(label)));
    }

    public HeapPath then(PathStep step) {
        return new HeapPath(this, step);
    }

    /** The path to what this one's value keeps under a label. */
    public HeapPath inner(String label) {
        return then(new PathStep.Inner(Labels.shortened(label)));
    }

    /** The path up to each of its steps, from the first on. */
    public List<HeapPath> prefixes() {
        Deque<HeapPath> prefixes = new ArrayDeque<>();
        for (HeapPath path = this; path != null; path = path.before) {
            prefixes.push(path);
        }
        return List.copyOf(prefixes);
    }

    public List<PathStep> steps() {
        return prefixes().stream().map(HeapPath::last).toList();
    }

    /** The part that is followed: all, or what starts at the block's number after a gap. */
    public HeapPath followed() {
        HeapPath path = null;
        for (PathStep step : steps()) {
            path = new HeapPath(step instanceof PathStep.Numbered ? null : path, step);
        }
        return path;
    }

    public boolean hasWildcard() {
        return followed().steps().stream().anyMatch(PathStep::isWildcard);
    }

    /** One path for both, with a wildcard wherever they go to siblings. Empty if they differ in any other way. */
    public Optional<HeapPath> mergedWith(HeapPath other) {
        List<PathStep> mine = steps();
        List<PathStep> theirs = other.steps();
        HeapPath merged = null;
        for (int i = 0; i < mine.size() && mine.size() == theirs.size(); i++) {
            PathStep step = mine.get(i);
            if (!step.generalized().equals(theirs.get(i).generalized())) {
                return Optional.empty();
            }
            merged = new HeapPath(merged, step.equals(theirs.get(i)) ? step : step.generalized());
        }
        return Optional.ofNullable(merged);
    }

    /** Whether PHP's unset() would take it as it is written. */
    public boolean canBeUnset() {
        return before == null
                ? last instanceof PathStep.Variable variable && variable.scope().isEmpty()
                : steps().stream().allMatch(HeapPath::isPhp);
    }

    private static boolean isPhp(PathStep step) {
        if (step instanceof PathStep.Named named) {
            return named.label().contains("::$") && !named.label().contains("(");
        }
        if (step instanceof PathStep.Property property) {
            return PropertyNames.scopeOf(property.name().text()).isEmpty();
        }
        return step instanceof PathStep.Index
                || step instanceof PathStep.Element
                || (step instanceof PathStep.Variable variable
                        && variable.scope().isEmpty())
                || (step instanceof PathStep.WeakValue value && value.key().canBeUnset());
    }

    /** In Latin-1. Whatever a view must escape to show it stands between double quotes, where the parser reads the escape. */
    @Override
    public String toString() {
        return PathWriter.write(this);
    }
}
