package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.typeError;
import static zvalbook.profile.messages.Forms.unmodelledWarning;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about the arguments of a call. */
public final class ArgumentMessages {
    private ArgumentMessages() {}

    /** {@code bound} is "exactly", "at least" or "at most". */
    public static PhpMessage<ErrorClass> wrongCount(String function, String bound, int expected, int passed) {
        String start = function + "() expects " + bound + " " + expected;
        String end = (expected == 1 ? ", " : "s, ") + passed + " given";
        return PhpMessage.of(ErrorClass.ARGUMENT_COUNT_ERROR, start + " argument" + end)
                .before(V8_0, PhpMessage.of(ErrorClass.ARGUMENT_COUNT_ERROR, start + " parameter" + end));
    }

    /** {@code ending} says where the call was. */
    public static PhpMessage<ErrorClass> wrongTypeForUserFunction(
            PassedArgument argument, String type, Given value, String ending) {
        return value.namedIn(name -> typeError(mismatch(argument, type, name) + ending))
                .before(
                        V8_0,
                        typeError("Argument " + argument.number() + " passed to " + argument.function() + "() "
                                + Expected.of(type).against(value) + " given" + ending));
    }

    /** For a builtin. In 7.4 their parser knows no unions, so a function that takes one has its own way with other types. */
    public static PhpMessage<ErrorClass> wrongType(PassedArgument argument, String type, Given value) {
        Expected expected = Expected.of(type);
        boolean isParsed = expected.isBasic() || !(expected.isNullable() || type.contains("|") || type.contains(" "));
        PhpMessage<ErrorClass> older = isParsed
                ? typeError(argument.function() + "() expects parameter " + argument.number() + " to be "
                        + expected.name() + ", " + value.basicType() + " given")
                : unmodelledWarning(mismatch(argument, type, value.value()));
        return value.namedIn(name -> typeError(mismatch(argument, type, name))).before(V8_0, older);
    }

    private static String mismatch(PassedArgument argument, String type, String given) {
        return argument.describe() + " must be of type " + type + ", " + given + " given";
    }

    /** Any other TypeError about a builtin's argument. */
    public static PhpMessage<ErrorClass> refusedType(PassedArgument argument, String complaint) {
        String text = argument.describe() + " " + complaint;
        return typeError(text).before(V8_0, unmodelledWarning(text));
    }

    /** Any ValueError, since the class came with 8.0. */
    public static PhpMessage<ErrorClass> refusedValue(String text) {
        return PhpMessage.of(ErrorClass.VALUE_ERROR, text).before(V8_0, unmodelledWarning(text));
    }

    public static PhpMessage<Severity> nullPassed(PassedArgument argument, String type) {
        return deprecated(argument.function() + "(): Passing null to parameter " + argument.position() + " of type "
                        + type + " is deprecated")
                .since(V8_1);
    }

    public static PhpMessage<ErrorClass> notAVariable(PassedArgument argument) {
        return error(argument.describe() + " could not be passed by reference")
                .before(V8_3, error(argument.describe() + " cannot be passed by reference"))
                .before(V8_0, error("Cannot pass parameter " + argument.number() + " by reference"));
    }

    public static PhpMessage<Severity> valueForReference(PassedArgument argument) {
        return warning(argument.function() + "(): Argument " + argument.position()
                        + " must be passed by reference, value given")
                .before(
                        V8_0,
                        warning("Parameter " + argument.number() + " to " + argument.function()
                                + "() expected to be a reference, value given"));
    }
}
