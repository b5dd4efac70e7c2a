package zvalbook.profile.messages;

import org.jspecify.annotations.Nullable;

/**
 * The argument that a message is about.
 *
 * @param number its position, from 1
 * @param parameter the name of its parameter, or null if that is variadic
 */
public record PassedArgument(
        String function, int number, @Nullable String parameter) {
    private static final String ANONYMOUS = "@anonymous";

    /**
     * The start of a complaint: "f(): Argument #1 ($x)". {@code zend_argument_error} prints class and method as one C
     * string, so the NUL in the name of an anonymous class hides the method.
     */
    public String describe() {
        int at = function.indexOf(ANONYMOUS + "::");
        return (at < 0 ? function : function.substring(0, at) + ANONYMOUS) + "(): Argument " + position();
    }

    String position() {
        return "#" + number + (parameter == null ? "" : " ($" + parameter + ")");
    }
}
