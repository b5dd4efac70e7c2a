package zvalbook.library.time.objects;

import zvalbook.heap.PhpString;
import zvalbook.library.time.parse.ParsedDate;
import zvalbook.profile.Behaviour;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** The exceptions of the date classes. */
@BuiltinClass({
    "class DateError extends Error {}",
    "class DateObjectError extends DateError {}",
    "class DateRangeError extends DateError {}",
    "class DateException extends Exception {}",
    "class DateInvalidTimeZoneException extends DateException {}",
    "class DateInvalidOperationException extends DateException {}",
    "class DateMalformedStringException extends DateException {}",
    "class DateMalformedIntervalStringException extends DateException {}",
    "class DateMalformedPeriodStringException extends DateException {}"
})
final class DateErrors {
    private DateErrors() {}

    static PhpThrow of(Vm vm, String className, String message) {
        return vm.error(inVersion(vm, className), message);
    }

    /** For the first argument of a call. */
    static PhpThrow outOfRange(Call call, String complaint) {
        return call.argumentError(inVersion(call.vm(), "DateRangeError"), 1, complaint);
    }

    /** Older versions have only Error and Exception. */
    private static String inVersion(Vm vm, String className) {
        String plain = className.endsWith("Error") ? "Error" : "Exception";
        return vm.has(Behaviour.DATES_THROW_PLAIN_EXCEPTIONS) ? plain : className;
    }

    /** @param subject the class's name, with the builtin class that it inherits from */
    static PhpThrow uninitialized(Vm vm, String subject) {
        return of(
                vm,
                "DateObjectError",
                "Object of type " + subject
                        + " has not been correctly initialized by calling parent::__construct() in its constructor");
    }

    /** The words for the first error in a date string, such as {@code (foo) at position 0 (f)}. */
    static String locate(String text, ParsedDate.Complaint error) {
        return "(" + PhpString.beforeNul(text) + ") at position " + error.position() + " ("
                + (error.found() == 0 ? ' ' : error.found()) + ")";
    }

    static String describe(String text, ParsedDate date) {
        return locate(text, date.errors.get(0)) + ": " + date.errors.get(0).message();
    }
}
