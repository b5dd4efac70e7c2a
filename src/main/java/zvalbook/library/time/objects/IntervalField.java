package zvalbook.library.time.objects;

import java.util.Locale;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.time.calendar.Moment;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.operators.Conversion;
import zvalbook.operators.Host;

/** The properties of a DateInterval that lead into its struct. */
enum IntervalField {
    Y,
    M,
    D,
    H,
    I,
    S,
    F,
    INVERT,
    DAYS;

    final String propertyName = name().toLowerCase(Locale.ROOT);

    static @Nullable IntervalField named(String name) {
        for (IntervalField field : values()) {
            if (field.propertyName.equals(name)) {
                return field;
            }
        }
        return null;
    }

    long amountIn(RelativeTime time) {
        return switch (this) {
            case Y -> time.years;
            case M -> time.months;
            case D -> time.days;
            case H -> time.hours;
            case I -> time.minutes;
            case S -> time.seconds;
            case F -> time.micros;
            case INVERT -> time.invert;
            case DAYS -> time.totalDays.orElse(ParsedDate.UNSET);
        };
    }

    Value valueIn(RelativeTime time) {
        long amount = amountIn(time);
        if (this == F) {
            return PhpFloat.of((double) amount / Moment.MICROS_PER_SECOND);
        }
        return this == DAYS && amount == ParsedDate.UNSET ? Tag.FALSE : PhpInt.of(amount);
    }

    void assign(Host host, RelativeTime time, Value value) {
        set(
                time,
                this == F
                        ? Conversion.toLong(host, Conversion.toDouble(host, value) * Moment.MICROS_PER_SECOND)
                        : Conversion.toLong(host, value));
    }

    void set(RelativeTime time, long amount) {
        switch (this) {
            case Y -> time.years = amount;
            case M -> time.months = amount;
            case D -> time.days = amount;
            case H -> time.hours = amount;
            case I -> time.minutes = amount;
            case S -> time.seconds = amount;
            case F -> time.micros = amount;
            case INVERT -> time.invert = (int) amount;
            case DAYS -> time.totalDays = amount == ParsedDate.UNSET ? OptionalLong.empty() : OptionalLong.of(amount);
        }
    }
}
