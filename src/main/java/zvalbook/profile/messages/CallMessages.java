package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.errorThatWasAWarning;
import static zvalbook.profile.messages.Forms.typeError;

import org.jspecify.annotations.Nullable;
import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about what is called, and from where. A {@code method} is a full name, such as "A::b". */
public final class CallMessages {
    private CallMessages() {}

    public static PhpMessage<ErrorClass> notCallable(Given callee) {
        return error((callee.isObject() ? "Object" : "Value") + " of type " + callee.type() + " is not callable")
                .before(V8_0, error("Function name must be a string"));
    }

    public static PhpMessage<ErrorClass> methodOfScalar(String name, Given receiver) {
        return receiver.namedIn(type -> error("Call to a member function " + name + "() on " + type));
    }

    /** {@code scope} is the class of the calling code, if it has one. */
    public static PhpMessage<ErrorClass> hiddenMethod(String visibility, String method, @Nullable String scope) {
        String call = "Call to " + visibility + " method " + method + "() from ";
        return error(call + describe(scope))
                .before(V8_0, error(call + "context '" + (scope == null ? "" : scope) + "'"));
    }

    public static PhpMessage<ErrorClass> hiddenConstructor(String visibility, String method, @Nullable String scope) {
        String call = "Call to " + visibility + " " + method + "() from ";
        return error(call + describe(scope))
                .before(V8_0, error(call + (scope == null ? "invalid context" : "context '" + scope + "'")));
    }

    private static String describe(@Nullable String scope) {
        return scope == null ? "global scope" : "scope " + scope;
    }

    public static PhpMessage<ErrorClass> calledStatically(String method) {
        return errorThatWasAWarning("Non-static method " + method + "() cannot be called statically");
    }

    public static PhpMessage<ErrorClass> calledDynamically(String function) {
        return errorThatWasAWarning("Cannot call " + function + "() dynamically");
    }

    /** {@code call} is such as "get_called_class()". */
    public static PhpMessage<ErrorClass> calledOutsideClass(String call) {
        return errorThatWasAWarning(call + " must be called from within a class");
    }

    public static PhpMessage<ErrorClass> calledOutsideFunction(String function) {
        return errorThatWasAWarning(function + "() must be called from a function context");
    }

    public static PhpMessage<Severity> calledWithoutArguments(String function) {
        return deprecated("Calling " + function + "() without arguments is deprecated")
                .since(V8_3);
    }

    public static PhpMessage<Severity> staticMethodOfTrait(String method) {
        return deprecated("Calling static trait method " + method
                        + " is deprecated, it should only be called on a class using the trait")
                .since(V8_1);
    }

    public static PhpMessage<Severity> keywordInCallable(String keyword) {
        return deprecated("Use of \"" + keyword + "\" in callables is deprecated")
                .since(V8_2);
    }

    public static PhpMessage<Severity> classTwiceInCallable(String className, String method) {
        return deprecated("Callables of the form [\"" + className + "\", \"" + method + "\"] are deprecated")
                .since(V8_2);
    }

    public static PhpMessage<ErrorClass> wrongReturnType(String function, String type, Given value, String note) {
        return value.namedIn(name -> typeError(
                        function + "(): Return value must be of type " + type + ", " + name + " returned" + note))
                .before(
                        V8_0,
                        typeError("Return value of " + function + "() "
                                + Expected.of(type).against(value) + " returned" + note));
    }
}
