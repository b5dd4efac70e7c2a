package zvalbook.notebook.expect;

import org.jspecify.annotations.Nullable;

/** One side of a comparison. */
sealed interface ClaimSide {
    Reading readIn(Subject subject);

    /** Something to be looked up, such as {@code refcount($a)}. */
    record Measured(Measure measure, @Nullable NamedPlace place) implements ClaimSide {
        @Override
        public Reading readIn(Subject subject) {
            return measure.read(place, subject);
        }

        @Override
        public String toString() {
            if (place == null) {
                return measure.word();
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
