package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.notice;
import static zvalbook.profile.messages.Forms.noticeBefore;
import static zvalbook.profile.messages.Forms.typeError;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages of arithmetic, conversions and comparisons. */
public final class OperatorMessages {
    private OperatorMessages() {}

    public static PhpMessage<Severity> floatLosesPrecision(String number) {
        return deprecated("Implicit conversion from float " + number + " to int loses precision")
                .since(V8_1);
    }

    public static PhpMessage<Severity> floatStringLosesPrecision(String number) {
        return deprecated("Implicit conversion from float-string \"" + number + "\" to int loses precision")
                .since(V8_1);
    }

    public static PhpMessage<Severity> floatOutOfRange(String number) {
        return warning("The float " + number + " is not representable as an int, cast occurred")
                .since(V8_5);
    }

    public static PhpMessage<Severity> nanCoerced(String targetType) {
        return warning("unexpected NAN value was coerced to " + targetType).since(V8_5);
    }

    public static PhpMessage<Severity> textAfterNumber() {
        return warning("A non-numeric value encountered")
                .before(V8_0, notice("A non well formed numeric value encountered"));
    }

    public static PhpMessage<Severity> arrayToString() {
        return noticeBefore(V8_0, "Array to string conversion");
    }

    public static PhpMessage<Severity> objectToNumber(String className, String targetType) {
        return noticeBefore(V8_0, "Object of class " + className + " could not be converted to " + targetType);
    }

    public static PhpMessage<Severity> zeroToNegativePower() {
        return deprecated("Power of base 0 and negative exponent is deprecated").since(V8_4);
    }

    public static PhpMessage<Severity> textIncremented() {
        return deprecated("Increment on non-numeric string is deprecated, use str_increment() instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> textDecremented() {
        return deprecated("Decrement on non-numeric string has no effect and is deprecated")
                .since(V8_3);
    }

    public static PhpMessage<Severity> emptyStringDecremented() {
        return deprecated("Decrement on empty string is deprecated as non-numeric")
                .since(V8_3);
    }

    /** {@code step} is "Increment" or "Decrement". */
    public static PhpMessage<Severity> stepHasNoEffect(String step, String type) {
        return warning(step + " on type " + type + " has no effect, this will change in the next major version of PHP")
                .since(V8_3);
    }

    public static PhpMessage<ErrorClass> unsupportedOperands(String leftType, String operator, String rightType) {
        return typeError("Unsupported operand types: " + leftType + " " + operator + " " + rightType)
                .before(V8_0, error("Unsupported operand types"));
    }

    public static PhpMessage<ErrorClass> noBitwiseNot(Given operand) {
        return operand.namedIn(name -> typeError("Cannot perform bitwise not on " + name))
                .before(V8_0, error("Unsupported operand types"));
    }

    public static PhpMessage<ErrorClass> comparisonRecurses() {
        String text = "Nesting level too deep - recursive dependency?";
        return error(text)
                .before(V8_4, error(text + " (a fatal error before PHP 8.4, which is not modelled)"))
                .before(V8_0, error(text + " (a fatal error in PHP 7.4, which is not modelled)"));
    }
}
