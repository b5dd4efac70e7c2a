package zvalbook.notebook.expect;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** The argument of one {@code %expect}. */
public sealed interface Claim {
    /** Nothing if the claim is true. Throws {@link Unclear} if it cannot be judged. */
    Optional<Refutation> refute(Subject subject);

    /** Whether it says what the answer is, and does not just bound it or point at another measure. */
    default boolean isDefinite() {
        return true;
    }

    /** What is so instead, and what would explain it: the holders of zvals, what zvals retain, or classes' instances. */
    record Refutation(String truth, List<NamedPlace> explainedBy, List<NamedPlace> retainers, List<String> classes) {
        Refutation(String truth, List<NamedPlace> explainedBy) {
            this(truth, explainedBy, List.of(), List.of());
        }
    }

    /** A comparison with a question mark where a reader is to put the answer. Nothing is looked up for it. */
    record Question(String text) implements Claim {
        @Override
        public Optional<Refutation> refute(Subject subject) {
            return Optional.empty();
        }
    }

    /** {@code shared($a, $b)}: they have a block in common, which may be a reference or the value inside one. */
    record Shared(NamedPlace one, NamedPlace other, boolean expected) implements Claim {
        @Override
        public Optional<Refutation> refute(Subject subject) {
            Value a = one.valueIn(subject);
            Value b = other.valueIn(subject);
            if ((isSameBlock(a, b) || isSameBlock(a.deref(), b.deref())) == expected) {
                return Optional.empty();
            }
            if (!expected) {
                return Optional.of(new Refutation(one + " and " + other + " share a block", List.of(one)));
            }
            List<NamedPlace> sharedElsewhere = Stream.of(one, other)
                    .filter(place -> place.valueIn(subject).refcount() > 1)
                    .toList();
            return Optional.of(new Refutation(one + " and " + other + " share no block", sharedElsewhere));
        }

        /** There is one interned string for each text. */
        private static boolean isSameBlock(Value a, Value b) {
            boolean areInterned = a instanceof PhpString && !a.isCounted() && !b.isCounted();
            return a instanceof Block && (a == b || (areInterned && a.equals(b)));
        }
    }

    /** {@code interned($a)}: its value is a block without a count. */
    record Interned(NamedPlace place, boolean expected) implements Claim {
        @Override
        public Optional<Refutation> refute(Subject subject) {
            Value value = place.valueIn(subject).deref();
            if ((value instanceof Block && !value.isCounted()) == expected) {
                return Optional.empty();
            }
            String instead = value.isCounted() ? "its refcount is " + value.refcount() : "it lives in the zval";
            String truth = place + (expected ? " is not interned: " + instead : " is interned");
            return Optional.of(new Refutation(truth, List.of(place)));
        }
    }

    /** Two terms and the operator between them. */
    final class Comparison implements Claim {
        private final ClaimSide.Measured left;
        private final String operator;
        private final ClaimSide right;

        Comparison(ClaimSide.Measured left, String operator, ClaimSide right) {
            this.left = left;
            this.operator = operator;
            this.right = right;
        }

        @Override
        public Optional<Refutation> refute(Subject subject) {
            Reading found = left.readIn(subject);
            Reading wanted = right.readIn(subject);
            if (holds(found, wanted)) {
                return Optional.empty();
            }
            String truth = left + " is " + found.shown()
                    + (right instanceof ClaimSide.Measured
                            ? ", and " + right + " is " + wanted.shown()
                            : ", but was expected " + wish() + wanted.shown());
            List<String> classes = terms().map(ClaimSide.Measured::className)
                    .filter(Objects::nonNull)
                    .toList();
            return Optional.of(new Refutation(truth, placesOf(Measure.REFCOUNT), placesOf(Measure.RETAINED), classes));
        }

        private Stream<ClaimSide.Measured> terms() {
            return Stream.of(left, right)
                    .filter(ClaimSide.Measured.class::isInstance)
                    .map(ClaimSide.Measured.class::cast);
        }

        private List<NamedPlace> placesOf(Measure measure) {
            return terms().filter(term -> term.measure() == measure)
                    .map(ClaimSide.Measured::place)
                    .toList();
        }

        @Override
        public boolean isDefinite() {
            return operator.equals("==") && right instanceof ClaimSide.Given;
        }

        private boolean holds(Reading found, Reading wanted) {
            if (operator.equals("==") || operator.equals("!=")) {
                return found.text().equals(wanted.text()) == operator.equals("==");
            }
            if (found.number() == null || wanted.number() == null) {
                return false;
            }
            // Adding zero turns -0.0, which Double.compare would put first, into 0.0.
            int order = found.number() instanceof Long a && wanted.number() instanceof Long b
                    ? Long.compare(a, b)
                    : Double.compare(
                            found.number().doubleValue() + 0.0, wanted.number().doubleValue() + 0.0);
            return order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
        }

        private String wish() {
            return switch (operator) {
                case "==" -> "to be ";
                case "!=" -> "not to be ";
                case "<" -> "to be below ";
                case "<=" -> "to be at most ";
                case ">" -> "to be above ";
                default -> "to be at least ";
            };
        }
    }
}
