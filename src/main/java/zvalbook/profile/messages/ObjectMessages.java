package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.CStrings.cString;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.notice;
import static zvalbook.profile.messages.Forms.noticeBefore;
import static zvalbook.profile.messages.Forms.typeError;
import static zvalbook.profile.messages.Forms.unmodelledWarning;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about objects and their properties. A {@code property} is a full name, such as "A::$b". */
public final class ObjectMessages {
    private ObjectMessages() {}

    public static PhpMessage<Severity> undefinedProperty(String property) {
        return noticeBefore(V8_0, "Undefined property: " + cString(property));
    }

    public static PhpMessage<ErrorClass> undeclaredStaticProperty(String property) {
        String text = "Access to undeclared static property";
        return error(text + " " + cString(property)).before(V8_0, error(text + ": " + cString(property)));
    }

    public static PhpMessage<Severity> propertyReadOnScalar(String name, Given receiver) {
        return receiver.namedIn(type -> warning("Attempt to read property \"" + cString(name) + "\" on " + type))
                .before(V8_0, notice("Trying to get property '" + name + "' of non-object"));
    }

    public static PhpMessage<ErrorClass> propertyWrittenOnScalar(String verb, String name, Given receiver) {
        String attempt = "Attempt to " + verb + " property \"" + cString(name) + "\" on ";
        return receiver.namedIn(type -> error(attempt + type))
                .before(V8_0, unmodelledWarning(attempt + receiver.value()));
    }

    public static PhpMessage<Severity> dynamicProperty(String property) {
        return deprecated("Creation of dynamic property " + cString(property) + " is deprecated")
                .since(V8_2);
    }

    public static PhpMessage<ErrorClass> noDynamicProperties(String className, String name) {
        PhpMessage<ErrorClass> refusal = error("Cannot create dynamic property " + className + "::$" + name);
        return className.equals("Closure")
                ? refusal.before(V8_1, error("Closure object cannot have properties"))
                : refusal;
    }

    public static PhpMessage<ErrorClass> wrongPropertyType(String property, String type, Given value, String note) {
        return value.namedIn(name ->
                        typeError("Cannot assign " + name + " to property " + property + " of type " + type + note))
                .before(
                        V8_0,
                        typeError("Typed property " + property + " "
                                + Expected.of(type).demand("") + ", " + value.type() + " used" + note));
    }

    public static PhpMessage<Severity> staticPropertyOfTrait(String property) {
        return deprecated("Accessing static trait property " + property
                        + " is deprecated, it should only be accessed on a class using the trait")
                .since(V8_1);
    }

    public static PhpMessage<ErrorClass> scalarCloned(Given value) {
        return typeError("clone(): Argument #1 ($object) must be of type object, " + value.value() + " given")
                .before(V8_5, error("__clone method called on non-object"));
    }

    public static PhpMessage<ErrorClass> closureInstantiated() {
        return error("Instantiation of class Closure is not allowed")
                .before(V8_0, error("Instantiation of 'Closure' is not allowed"));
    }

    public static PhpMessage<Severity> closureNotBound(String objection) {
        return warning(objection + ", this will be an error in PHP 9").before(V8_5, warning(objection));
    }

    public static PhpMessage<Severity> periodFromString() {
        return deprecated("Calling DatePeriod::__construct(string $isostr, int $options = 0) is deprecated, use"
                        + " DatePeriod::createFromISO8601String() instead")
                .since(V8_4);
    }

    public static PhpMessage<Severity> nullDebugInfo(String className) {
        return deprecated("Returning null from " + className
                        + "::__debugInfo() is deprecated, return an empty array instead")
                .since(V8_5);
    }
}
