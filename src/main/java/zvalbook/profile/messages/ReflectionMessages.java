package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.Forms.deprecated;

import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Uses of Reflection that later versions deprecate. */
public final class ReflectionMessages {
    private ReflectionMessages() {}

    public static PhpMessage<Severity> reflectionMethodWithOneArgument() {
        return deprecated(
                        "Calling ReflectionMethod::__construct() with 1 argument is deprecated, use ReflectionMethod::createFromMethodName() instead")
                .since(V8_4);
    }

    public static PhpMessage<Severity> staticValueSetOddly(boolean withOneArgument) {
        String how = withOneArgument ? "a single argument" : "a 1st argument which is not null or an object";
        return deprecated("Calling ReflectionProperty::setValue() with " + how + " is deprecated")
                .since(V8_3);
    }

    public static PhpMessage<Severity> missingConstantReflected() {
        return deprecated(
                        "ReflectionClass::getConstant() for a non-existent constant is deprecated, use ReflectionClass::hasConstant() to check if the constant exists")
                .since(V8_5);
    }

    public static PhpMessage<Severity> missingDefaultReflected() {
        return deprecated(
                        "ReflectionProperty::getDefaultValue() for a property without a default value is deprecated, use ReflectionProperty::hasDefaultValue() to check if the default value exists")
                .since(V8_5);
    }

    public static PhpMessage<Severity> disabledFunctionsAskedFor() {
        return deprecated("get_defined_functions(): The $exclude_disabled parameter has no effect since PHP 8.0")
                .since(V8_5);
    }
}
