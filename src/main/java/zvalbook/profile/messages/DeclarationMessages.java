package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.Forms.compileWarning;
import static zvalbook.profile.messages.Forms.deprecated;

import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about code as it is written, from the lexer, the compiler and the linking of classes. */
public final class DeclarationMessages {
    private DeclarationMessages() {}

    public static PhpMessage<Severity> nonCanonicalCast(String written, String canonical) {
        return deprecated("Non-canonical cast " + written + " is deprecated, use the " + canonical + " cast instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> backticks() {
        return deprecated("The backtick (`) operator is deprecated, use shell_exec() instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> semicolonAfterCase() {
        return deprecated("Case statements followed by a semicolon (;) are deprecated, use a colon (:) instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> dollarBraceName() {
        return deprecated("Using ${var} in strings is deprecated, use {$var} instead")
                .since(V8_2);
    }

    public static PhpMessage<Severity> dollarBraceExpression() {
        return deprecated("Using ${expr} (variable variables) in strings is deprecated, use {${expr}} instead")
                .since(V8_2);
    }

    public static PhpMessage<Severity> httpResponseHeader() {
        return deprecated("The predefined locally scoped $http_response_header variable is deprecated,"
                        + " call http_get_last_response_headers() instead")
                .since(V8_5);
    }

    /** {@code role} is such as "a class name". */
    public static PhpMessage<Severity> underscoreAsName(String role) {
        return deprecated("Using \"_\" as " + role + " is deprecated since 8.4").since(V8_4);
    }

    public static PhpMessage<Severity> implicitlyNullable(String function, String parameter) {
        return deprecated(function + "(): Implicitly marking parameter $" + parameter
                        + " as nullable is deprecated, the explicit nullable type must be used instead")
                .since(V8_4);
    }

    public static PhpMessage<Severity> optionalBeforeRequired(String function, String optional, String required) {
        String text = "Optional parameter $" + optional + " declared before required parameter $" + required
                + " is implicitly treated as a required parameter";
        return deprecated(function + "(): " + text)
                .before(V8_4, deprecated(text))
                .before(
                        V8_1,
                        deprecated("Required parameter $" + required + " follows optional parameter $" + optional))
                .since(V8_0);
    }

    public static PhpMessage<Severity> voidByReference(String function) {
        String text = "Returning by reference from a void function is deprecated";
        return deprecated(function + "(): " + text)
                .before(V8_4, deprecated(text))
                .since(V8_1);
    }

    public static PhpMessage<Severity> confusableType(String written, String problem, String remedy) {
        return compileWarning("\"" + written + "\" " + problem + " Write " + remedy + " to suppress this warning")
                .since(V8_0);
    }

    public static PhpMessage<Severity> finalPrivateMethod() {
        return compileWarning("Private methods cannot be final as they are never overridden by other classes")
                .since(V8_0);
    }

    public static PhpMessage<Severity> tentativeReturnType(String own, String inherited) {
        return deprecated(
                        "Return type of " + own + " should either be compatible with " + inherited
                                + ", or the #[\\ReturnTypeWillChange] attribute should be used to temporarily suppress the notice")
                .since(V8_1);
    }

    public static PhpMessage<Severity> onlySerializable(String className) {
        return deprecated(className
                        + " implements the Serializable interface, which is deprecated. Implement __serialize() and"
                        + " __unserialize() instead (or in addition, if support for old PHP versions is necessary)")
                .since(V8_1);
    }
}
