package zvalbook.library.math;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Numbers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** round(), floor() and ceil(). */
public final class Rounding {
    @BuiltinConstant
    static final int PHP_ROUND_HALF_UP = 1;

    @BuiltinConstant
    static final int PHP_ROUND_HALF_DOWN = 2;

    @BuiltinConstant
    static final int PHP_ROUND_HALF_EVEN = 3;

    @BuiltinConstant
    static final int PHP_ROUND_HALF_ODD = 4;

    /** The highest power of ten that a float holds exactly. */
    private static final int EXACT_POWER = 22;

    /** The modes, in the order of their numbers from 1. */
    @BuiltinClass("""
            enum RoundingMode {
                case HalfAwayFromZero;
                case HalfTowardsZero;
                case HalfEven;
                case HalfOdd;
                case TowardsZero;
                case AwayFromZero;
                case NegativeInfinity;
                case PositiveInfinity;
            }""")
    public enum Mode {
        HALF_AWAY_FROM_ZERO,
        HALF_TOWARDS_ZERO,
        HALF_EVEN,
        HALF_ODD,
        POSITIVE_INFINITY,
        NEGATIVE_INFINITY,
        TOWARDS_ZERO,
        AWAY_FROM_ZERO
    }

    private Rounding() {}

    @Builtin("floor(int|float $num): float")
    static double floor(Value number) {
        return floor(Numbers.asDouble(number));
    }

    @Pure(of = "floor")
    static double floor(double number) {
        return Math.floor(number);
    }

    @Builtin("ceil(int|float $num): float")
    static double ceil(Value number) {
        return ceil(Numbers.asDouble(number));
    }

    @Pure(of = "ceil")
    static double ceil(double number) {
        return Math.ceil(number);
    }

    /** The default is written as a number, since naming the enum case would create an object that PHP does not. */
    @Builtin("round(int|float $num, int $precision = 0, RoundingMode|int $mode = PHP_ROUND_HALF_UP): float")
    static double round(Call call, Value number, long precision, Value mode) {
        Mode chosen = modeOf(call, mode);
        int places = (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, precision));
        double value = Numbers.asDouble(number);
        return number instanceof PhpInt && places >= 0 ? value : toPlaces(value, places, chosen);
    }

    public static double halfUp(double value, int places) {
        return toPlaces(value, places, Mode.HALF_AWAY_FROM_ZERO);
    }

    public static Mode modeOf(Call call, @Nullable Value mode) {
        if (mode == null) {
            return Mode.HALF_AWAY_FROM_ZERO;
        }
        if (mode instanceof PhpInt number) {
            if (number.value() < 1 || number.value() > Mode.values().length) {
                throw call.valueError(3, "must be a valid rounding mode (RoundingMode::*)");
            }
            return Mode.values()[(int) number.value() - 1];
        }
        return switch (((PhpObject) mode).valueAt(0).toString()) {
            case "HalfAwayFromZero" -> Mode.HALF_AWAY_FROM_ZERO;
            case "HalfTowardsZero" -> Mode.HALF_TOWARDS_ZERO;
            case "HalfEven" -> Mode.HALF_EVEN;
            case "HalfOdd" -> Mode.HALF_ODD;
            case "TowardsZero" -> Mode.TOWARDS_ZERO;
            case "AwayFromZero" -> Mode.AWAY_FROM_ZERO;
            case "NegativeInfinity" -> Mode.NEGATIVE_INFINITY;
            default -> Mode.POSITIVE_INFINITY;
        };
    }

    /**
     * Rounds the number that was written rather than the float that stands for it: 0.285 is a tie, though its float is
     * a little less. So the boundaries are turned into floats, and the value is compared with those.
     */
    private static double toPlaces(double value, int places, Mode mode) {
        if (!Double.isFinite(value) || value == 0) {
            return value;
        }
        double size = Math.abs(value);
        double power = Math.pow(10, Math.abs(places));
        double units = Math.floor(places >= 0 ? size * power : size / power);
        if (unscale(units + 1, places, power) == size) {
            units++;
        }
        if (units >= 1e16) {
            return value;
        }
        double half = unscale(units + 0.5, places, power);
        boolean inexact = size > unscale(units, places, power);
        boolean away =
                switch (mode) {
                    case HALF_AWAY_FROM_ZERO -> size >= half;
                    case HALF_TOWARDS_ZERO -> size > half;
                    case HALF_EVEN -> size > half || (size == half && units % 2 == 1);
                    case HALF_ODD -> size > half || (size == half && units % 2 == 0);
                    case POSITIVE_INFINITY -> inexact && value > 0;
                    case NEGATIVE_INFINITY -> inexact && value < 0;
                    case TOWARDS_ZERO -> false;
                    case AWAY_FROM_ZERO -> inexact;
                };
        units += away ? 1 : 0;
        double rounded = Math.abs(places) <= EXACT_POWER
                ? unscale(units, places, power)
                : Double.parseDouble((long) units + "e" + -places);
        return Double.isFinite(rounded) ? Math.copySign(rounded, value) : value;
    }

    private static double unscale(double units, int places, double power) {
        return places > 0 ? units / power : units * power;
    }
}
