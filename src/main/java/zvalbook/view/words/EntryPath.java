package zvalbook.view.words;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.PathKey;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.path.PropertyNames;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.HiddenState;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.view.kit.Text;

/**
 * The path to a zval of a snapshot.
 *
 * @param container the path to the block that has the zval, with that block's number; null for a symbol
 */
record EntryPath(HeapPath path, @Nullable EntryPath container, int containerNumber) {
    /** Two lines of the table's column. */
    private static final int MAX_WHOLE_CHARACTERS = 56;

    static EntryPath ofSymbol(List<NamedZval> symbols, int position) {
        NamedZval symbol = symbols.get(position);
        if (!symbol.isVariable()) {
            return new EntryPath(HeapPath.named(symbol.name()), null, 0);
        }
        PathKey name = PathKey.at(
                position,
                at -> symbols.get(at).scope().equals(symbol.scope())
                        ? symbols.get(at).name()
                        : null);
        return new EntryPath(HeapPath.of(new PathStep.Variable(symbol.scope(), name)), null, 0);
    }

    /** Goes on to an entry of the block that this path leads to. */
    EntryPath then(BlockCopy block, int position) {
        Entry entry = block.entries().get(position);
        HeapPath longer =
                switch (entry.kind()) {
                    case ELEMENT ->
                        path.then(
                                entry.name() == null
                                        ? new PathStep.Index(entry.index())
                                        : new PathStep.Element(PathKey.at(
                                                position,
                                                at -> block.entries().get(at).name())));
                    case PROPERTY ->
                        path.then(new PathStep.Property(propertyKey((BlockCopy.OfObject) block, position)));
                    case STATE -> {
                        OptionalLong index = HiddenState.indexIn(entry.name());
                        yield index.isPresent()
                                ? path.then(new PathStep.Index(index.getAsLong()))
                                : path.inner(entry.name());
                    }
                };
        return new EntryPath(longer, this, block.header().number());
    }

    /** Where the listing is cut, a parent's private property may have a namesake that is not in it. */
    private static PathKey propertyKey(BlockCopy.OfObject object, int position) {
        List<String> names = object.entries().stream()
                .filter(entry -> entry.kind() == Entry.Kind.PROPERTY)
                .map(entry -> entry.name() == null ? Long.toString(entry.index()) : entry.name())
                .toList();
        String scope = PropertyNames.scopeOf(names.get(position));
        boolean mayBeShadowed =
                object.isCut() && !List.of("", "*", object.className()).contains(scope);
        return mayBeShadowed ? new PathKey(names.get(position), 1) : PropertyNames.keyAt(names, position);
    }

    /** A long one leaves out the steps before its first string key, or else before its last step. */
    Text text() {
        String whole = RouteText.of(path);
        EntryPath resumed = this;
        for (EntryPath at = this; at.container != null; at = at.container) {
            resumed = at.path.last() instanceof PathStep.Element ? at : resumed;
        }
        if (whole.length() <= MAX_WHOLE_CHARACTERS || resumed.containerNumber == 0) {
            return Text.EMPTY.code(whole);
        }
        List<PathStep> steps = path.steps();
        HeapPath shorter = HeapPath.of(steps.get(0))
                .then(new PathStep.Gap(0))
                .then(new PathStep.Numbered(resumed.containerNumber));
        for (PathStep step : steps.subList(resumed.path.steps().size() - 1, steps.size())) {
            shorter = shorter.then(step);
        }
        String shortened = RouteText.of(shorter);
        return shortened.length() < whole.length() ? Text.EMPTY.code(shortened).hint(whole) : Text.EMPTY.code(whole);
    }
}
