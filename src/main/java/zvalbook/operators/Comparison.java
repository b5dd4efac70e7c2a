package zvalbook.operators;

import java.util.OptionalInt;
import zvalbook.heap.Container;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;

/** The operators {@code <=>}, {@code ==} and {@code ===}, from which the other comparisons follow. */
public final class Comparison {
    /** The order of values that have none. As {@code a > b} means {@code b < a}, it makes every comparison false. */
    public static final int UNCOMPARABLE = 1;

    private Comparison() {}

    /** Returns -1, 0 or 1. */
    public static int compare(Host host, Value left, Value right) {
        if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
            return Numbers.compare(left, right);
        }
        if (left instanceof PhpString a && right instanceof PhpString b) {
            return compareStrings(host, a, b);
        }
        if (left instanceof Container a && right instanceof Container b && a.type() == b.type()) {
            return new ContainerComparison(host, false).compare(a, b);
        }
        return compareUnlike(host, left, right);
    }

    public static boolean looseEquals(Host host, Value left, Value right) {
        return compare(host, left, right) == 0;
    }

    public static boolean identical(Host host, Value left, Value right) {
        if (left instanceof PhpInt a) {
            return right instanceof PhpInt b && a.value() == b.value();
        }
        if (left instanceof PhpString a) {
            return right instanceof PhpString b && a.contentEquals(b);
        }
        if (left instanceof PhpFloat a) {
            return right instanceof PhpFloat b && a.value() == b.value();
        }
        if (left instanceof PhpArray a && right instanceof PhpArray b) {
            return a.count() == b.count() && new ContainerComparison(host, true).compare(a, b) == 0;
        }
        return left == right;
    }

    /** Compares as numbers if both strings are numeric, and otherwise byte by byte. */
    public static int compareStrings(Host host, PhpString left, PhpString right) {
        NumericString a = NumericString.parseWhole(host, left);
        NumericString b = a == null ? null : NumericString.parseWhole(host, right);
        if (b == null) {
            return Integer.signum(left.compareTo(right));
        }
        if (a.overflows() && b.number() instanceof PhpInt) {
            return Numbers.compare(Numbers.asDouble(a.number()), 0);
        }
        if (b.overflows() && a.number() instanceof PhpInt) {
            return Numbers.compare(0, Numbers.asDouble(b.number()));
        }
        int order = Numbers.compare(a.number(), b.number());
        boolean tooLargeToTell = (a.overflows() && b.overflows()) || Double.isInfinite(Numbers.asDouble(a.number()));
        return order == 0 && tooLargeToTell ? Integer.signum(left.compareTo(right)) : order;
    }

    private static int compareUnlike(Host host, Value left, Value right) {
        if (left instanceof Ref || right instanceof Ref) {
            return compare(host, left.deref(), right.deref());
        }
        if (left == Tag.NULL && right instanceof PhpString string) {
            return string.isEmpty() ? 0 : -1;
        }
        if (right == Tag.NULL && left instanceof PhpString string) {
            return string.isEmpty() ? 0 : 1;
        }
        if (left instanceof Tag || right instanceof Tag) {
            // Even an object that is false is greater than null.
            boolean hasNull = left == Tag.NULL || right == Tag.NULL;
            return Boolean.compare(
                    (hasNull && left instanceof PhpObject) || Conversion.toBool(left),
                    (hasNull && right instanceof PhpObject) || Conversion.toBool(right));
        }
        if (left instanceof PhpObject || right instanceof PhpObject) {
            PhpObject object = (PhpObject) (left instanceof PhpObject ? left : right);
            OptionalInt byClass = host.handlersOf(object).compare(left, right);
            return byClass.isPresent() ? byClass.getAsInt() : compareObjectWithOther(host, left, right);
        }
        if (left instanceof PhpArray || right instanceof PhpArray) {
            return left instanceof PhpArray ? 1 : -1;
        }
        if (left instanceof PhpResource || right instanceof PhpResource) {
            return Numbers.compare(Conversion.toDouble(host, left), Conversion.toDouble(host, right));
        }
        if (Double.isNaN(Numbers.asDouble(left instanceof PhpString ? right : left))) {
            return UNCOMPARABLE;
        }
        return left instanceof PhpString string
                ? -compareNumberWithString(host, right, string)
                : compareNumberWithString(host, left, (PhpString) right);
    }

    /** If the string is not numeric, the number becomes a string, unless the profile has it the other way round. */
    private static int compareNumberWithString(Host host, Value number, PhpString string) {
        if (host.has(Behaviour.STRINGS_COMPARE_AS_NUMBERS)) {
            NumericString start = NumericString.parse(string);
            return Numbers.compare(number, start == null ? PhpInt.of(0) : start.number());
        }
        NumericString numeric = NumericString.parseWhole(host, string);
        if (numeric != null) {
            return Numbers.compare(number, numeric.number());
        }
        PhpString digits = Conversion.toString(host, number);
        int order = Integer.signum(digits.compareTo(string));
        host.heap().releaseTemporary(digits);
        return order;
    }

    /** The object is cast to the type of the other side, and is the greater if it cannot be. */
    private static int compareObjectWithOther(Host host, Value left, Value right) {
        boolean objectIsLeft = left instanceof PhpObject;
        PhpObject object = (PhpObject) (objectIsLeft ? left : right);
        Value other = objectIsLeft ? right : left;
        Value cast = null;
        if (other instanceof PhpString) {
            cast = host.handlersOf(object).castToString();
        } else if (Numbers.isNumber(other)) {
            host.report(Severity.NOTICE, Conversion.notConvertible(object, TypeNames.ofType(other)));
            cast = PhpInt.of(1);
        }
        if (cast == null) {
            return objectIsLeft ? 1 : -1;
        }
        int order = objectIsLeft ? compare(host, cast, other) : compare(host, other, cast);
        host.heap().releaseTemporary(cast);
        return order;
    }
}
