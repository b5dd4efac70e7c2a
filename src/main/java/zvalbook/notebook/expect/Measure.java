package zvalbook.notebook.expect;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.inspect.changes.ValueFigures;
import zvalbook.inspect.snapshot.Amount;

/** What a claim can ask: a figure of one zval, as in the table's row, or of all memory, as in its footer. */
enum Measure {
    REFCOUNT,
    TYPE,
    BYTES,
    REACHES,
    RETAINED,
    LENGTH,
    COUNT,
    CAPACITY,
    LAYOUT,
    /** Has no name: a bare path stands for it. */
    VALUE,
    HEAP,
    CHANGE,
    ROOTS,
    GARBAGE,
    OBJECTS,
    OUTPUT;

    private static final List<String> TYPES = Arrays.stream(Type.values())
            .filter(type -> type.compareTo(Type.REFERENCE) <= 0)
            .map(type -> type.name().toLowerCase(Locale.ROOT))
            .toList();

    static List<Measure> named() {
        return Arrays.stream(values()).filter(measure -> measure != VALUE).toList();
    }

    static Optional<Measure> of(String word) {
        return named().stream().filter(measure -> measure.word().equals(word)).findFirst();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean takesPlace() {
        return compareTo(VALUE) <= 0;
    }

    boolean isNumeric() {
        return this != TYPE && this != LAYOUT && this != OUTPUT;
    }

    /** The answers that it can give which are no PHP literals. */
    List<String> answers() {
        return switch (this) {
            case TYPE -> TYPES;
            case REFCOUNT -> List.of("interned", "immutable", "none");
            case LAYOUT -> List.of("packed", "hashed", "none");
            default -> List.of();
        };
    }

    Reading read(@Nullable NamedPlace place, Subject subject) {
        return switch (this) {
            case REFCOUNT -> refcount(place.valueIn(subject));
            case TYPE ->
                Reading.ofWord(
                        (subject.isSet(place.path()) ? place.valueIn(subject).type() : Type.UNDEF).name());
            case BYTES -> Reading.of(ValueFigures.bytesOf(subject.vm().heap(), place.valueIn(subject)));
            case REACHES -> exact(ValueFigures.reachedFrom(subject.vm(), place.valueIn(subject)));
            case RETAINED -> exact(subject.retainedBy(place));
            case LENGTH -> Reading.of(as(PhpString.class, place, subject).length());
            case COUNT -> Reading.of(as(PhpArray.class, place, subject).count());
            case CAPACITY -> capacity(as(PhpArray.class, place, subject));
            case LAYOUT -> layout(as(PhpArray.class, place, subject));
            case VALUE -> Literals.ofValue(place.valueIn(subject));
            case HEAP -> Reading.of(subject.report().after().totals().usedBytes());
            case CHANGE -> Reading.of(subject.report().heapChange());
            case ROOTS -> Reading.of(subject.report().after().totals().possibleRoots());
            case GARBAGE -> exact(subject.report().garbage().amount());
            case OBJECTS -> Reading.of(subject.report().after().totals().liveObjects());
            case OUTPUT -> output(subject.output());
        };
    }

    private static Reading refcount(Value value) {
        if (value.isCounted()) {
            return Reading.of(value.refcount());
        }
        return Reading.ofWord(
                switch (value.type()) {
                    case STRING -> "interned";
                    case ARRAY -> "immutable";
                    default -> "none";
                });
    }

    private static Reading capacity(PhpArray array) {
        return Reading.of(array.hasStorage() ? array.capacity() : 0);
    }

    private static Reading layout(PhpArray array) {
        String stored = array.isPacked() ? "packed" : "hashed";
        return Reading.ofWord(array.hasStorage() ? stored : "none");
    }

    private static Reading output(@Nullable String output) {
        if (output == null) {
            throw new Unclear("cannot compare so long an output.");
        }
        return Reading.ofString(output);
    }

    private Reading exact(Amount amount) {
        if (amount.lowerBound()) {
            throw new Unclear("has no exact figure for " + word() + ": there is too much to search.");
        }
        return Reading.of(amount.bytes());
    }

    private <T extends Value> T as(Class<T> kind, NamedPlace place, Subject subject) {
        Value value = place.valueIn(subject).deref();
        if (!kind.isInstance(value)) {
            throw new Unclear("takes the " + word() + " of " + (kind == PhpArray.class ? "an array" : "a string")
                    + ", but the type of " + place + " is "
                    + Reading.ofWord(value.type().name()).text() + ".");
        }
        return kind.cast(value);
    }
}
