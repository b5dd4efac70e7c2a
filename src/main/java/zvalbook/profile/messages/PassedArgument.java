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
    /** The start of a complaint: "f(): Argument #1 ($x)". */
    public String describe() {
        return function + "(): Argument " + position();
    }

    String position() {
        return "#" + number + (parameter == null ? "" : " ($" + parameter + ")");
    }
}
