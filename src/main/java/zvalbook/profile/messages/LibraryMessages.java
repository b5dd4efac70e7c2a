package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.errorThatWasAWarning;
import static zvalbook.profile.messages.Forms.notice;
import static zvalbook.profile.messages.Forms.noticeBefore;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages of particular builtins. A {@code function} is the name of the one that is running. */
public final class LibraryMessages {
    private LibraryMessages() {}

    public static PhpMessage<Severity> nullKeySought() {
        return deprecated(
                        "Using null as the key parameter for array_key_exists() is deprecated, use an empty string instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> countRecurses(String function) {
        return warning(function + "(): Recursion detected").before(V8_0, warning(function + "(): recursion detected"));
    }

    public static PhpMessage<ErrorClass> arrayRecurses() {
        return errorThatWasAWarning("Recursion detected");
    }

    public static PhpMessage<Severity> valueIsNoKey(String function, String verb) {
        String start = function + "(): Can only " + verb;
        return warning(start + " string and integer values, entry skipped")
                .before(V8_0, warning(start + " STRING and INTEGER values!"));
    }

    public static PhpMessage<Severity> elementIsNoNumber(String function, String operation, String type) {
        return warning(function + "(): " + operation + " is not supported on type " + type)
                .since(V8_3);
    }

    public static PhpMessage<Severity> pointerOfObject(String function) {
        return deprecated(function + "(): Calling " + function + "() on an object is deprecated")
                .since(V8_1);
    }

    public static PhpMessage<Severity> comparisonReturnsBool(String function) {
        return deprecated(function + "(): Returning bool from comparison function is deprecated,"
                        + " return an integer less than, equal to, or greater than zero")
                .since(V8_0);
    }

    public static PhpMessage<Severity> compactOfNoName(int position, Given names) {
        return names.namedIn(type -> warning(
                        "compact(): Argument #" + position + " must be string or array of strings, " + type + " given"))
                .since(V8_1);
    }

    public static PhpMessage<Severity> compactOfUndefined(String name) {
        return warning("compact(): Undefined variable $" + name)
                .before(V8_0, notice("compact(): Undefined variable: " + name));
    }

    public static PhpMessage<Severity> ordOfEmptyString() {
        return deprecated("ord(): Providing an empty string is deprecated").since(V8_5);
    }

    public static PhpMessage<Severity> ordOfLongString() {
        return deprecated("ord(): Providing a string that is not one byte long is deprecated. Use ord($str[0]) instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> chrOutOfRange() {
        return deprecated(
                        "chr(): Providing a value not in-between 0 and 255 is deprecated, this is because a byte value"
                                + " must be in the [0, 255] interval. The value used will be constrained using % 256")
                .since(V8_5);
    }

    public static PhpMessage<Severity> ctypeOfNoString(String function, String type) {
        return deprecated(function + "(): Argument of type " + type + " will be interpreted as string in the future")
                .since(V8_1);
    }

    public static PhpMessage<Severity> tokenizingNotStarted() {
        return warning("strtok(): Both arguments must be provided when starting tokenization")
                .since(V8_3);
    }

    public static PhpMessage<Severity> emptyStringReplaced() {
        return warning("strtr(): Ignoring replacement of empty string").since(V8_0);
    }

    public static PhpMessage<Severity> unserializeFailed(String function, int offset, int length) {
        return noticeBefore(V8_3, function + "(): Error at offset " + offset + " of " + length + " bytes");
    }

    public static PhpMessage<Severity> serializedDataEndsEarly(String function) {
        return noticeBefore(V8_3, function + "(): Unexpected end of serialized data");
    }

    public static PhpMessage<Severity> serializedDataGoesOn(String function, int offset, int length) {
        return warning(function + "(): Extra data starting at offset " + offset + " of " + length + " bytes")
                .since(V8_3);
    }

    public static PhpMessage<Severity> escapedStringFormat() {
        return deprecated("unserialize(): Unserializing the 'S' format is deprecated")
                .since(V8_4);
    }

    public static PhpMessage<Severity> sleepNamesNoProperty(String function, String name) {
        return noticeBefore(
                V8_0, function + "(): \"" + name + "\" returned as member variable from __sleep() but does not exist");
    }

    public static PhpMessage<Severity> objectAsBackingArray(String function, String className) {
        return deprecated(function + "(): Using an object as a backing array for " + className
                        + " is deprecated, as it allows violating class constraints and invariants")
                .since(V8_5);
    }

    public static PhpMessage<Severity> allAutoloadersUnregistered() {
        return deprecated("spl_autoload_unregister(): Using spl_autoload_call() as a callback for"
                        + " spl_autoload_unregister() is deprecated, to remove all registered autoloaders, call"
                        + " spl_autoload_unregister() for all values returned from spl_autoload_functions()")
                .since(V8_5);
    }

    public static PhpMessage<Severity> streamNotOpened(String function, String name, String reason) {
        String call = function + "(" + name + "): ";
        return warning(call + "Failed to open stream: " + reason)
                .before(V8_0, warning(call + "failed to open stream: " + reason));
    }

    public static PhpMessage<Severity> lastDirectoryUsed(String function) {
        return deprecated(function
                        + "(): Passing null is deprecated, instead the last opened directory stream should be provided")
                .since(V8_5);
    }

    public static PhpMessage<Severity> contextOptionsAsOption() {
        return deprecated(
                        "Calling stream_context_set_option() with 2 arguments is deprecated, use stream_context_set_options() instead")
                .since(V8_4);
    }

    public static PhpMessage<Severity> directoryNotOpened(String function, String name, String reason) {
        String call = function + "(" + name + "): ";
        return warning(call + "Failed to open directory: " + reason)
                .before(V8_0, warning(call + "failed to open dir: " + reason));
    }

    /** The warning of php_error_docref. */
    public static PhpMessage<Severity> inFunction(String function, String complaint) {
        return warning(function + "(): " + complaint);
    }

    public static PhpMessage<Severity> userErrorTriggered() {
        return deprecated("Passing E_USER_ERROR to trigger_error() is deprecated since 8.4, throw an exception or call"
                        + " exit with a string message instead")
                .since(V8_4);
    }

    public static PhpMessage<Severity> defaultEscape(String function) {
        return deprecated(function + "(): the $escape parameter must be provided as its default value will change")
                .since(V8_4);
    }

    public static PhpMessage<Severity> defaultEscapeOfFileObject(String method) {
        return deprecated(method + "(): the $escape parameter must be provided, as its default value will change,"
                        + " either explicitly or via SplFileObject::setCsvControl()")
                .since(V8_4);
    }
}
