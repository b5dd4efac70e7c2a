package zvalbook.notebook.expect;

import org.jspecify.annotations.Nullable;

/** One side of a comparison. */
sealed interface ClaimSide {
    Reading readIn(Subject subject);

    /** Something to be looked up, such as {@code refcount($a)}. Only {@code objects} can have a class. */
    record Measured(
            Measure measure,
            @Nullable NamedPlace place,
            @Nullable String className) implements ClaimSide {
        Measured(Measure measure, @Nullable NamedPlace place) {
            this(measure, place, null);
        }

        @Override
        public Reading readIn(Subject subject) {
            return className == null ? measure.read(place, subject) : Reading.of(subject.objectsOf(className));
        }

        @Override
        public String toString() {
            if (place == null) {
                return className == null ? measure.word() : measure.word() + "(" + className + ")";
            }
            return measure == Measure.VALUE ? place.toString() : measure.word() + "(" + place + ")";
        }
    }

    /** A literal, or a word such as {@code interned}. */
    record Given(Reading reading) implements ClaimSide {
        @Override
        public Reading readIn(Subject subject) {
            return reading;
        }
    }
}
