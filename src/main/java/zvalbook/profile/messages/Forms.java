package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.PhpVersion;
import zvalbook.profile.Severity;

/** The words in which the forms of a message are written. */
final class Forms {
    private Forms() {}

    static PhpMessage<Severity> deprecated(String text) {
        return PhpMessage.of(Severity.DEPRECATED, text);
    }

    static PhpMessage<Severity> notice(String text) {
        return PhpMessage.of(Severity.NOTICE, text);
    }

    static PhpMessage<Severity> warning(String text) {
        return PhpMessage.of(Severity.WARNING, text);
    }

    static PhpMessage<Severity> compileWarning(String text) {
        return PhpMessage.of(Severity.COMPILE_WARNING, text);
    }

    static PhpMessage<Severity> noticeBefore(PhpVersion version, String warning) {
        return warning(warning).before(version, notice(warning));
    }

    static PhpMessage<ErrorClass> error(String text) {
        return PhpMessage.of(ErrorClass.ERROR, text);
    }

    static PhpMessage<ErrorClass> typeError(String text) {
        return PhpMessage.of(ErrorClass.TYPE_ERROR, text);
    }

    /** Stands in for a warning after which PHP 7.4 goes on in a way of its own, and says so. */
    static PhpMessage<ErrorClass> unmodelledWarning(String text) {
        return error(text + " (PHP 7.4 only warns here, which is not modelled)");
    }

    static PhpMessage<ErrorClass> errorThatWasAWarning(String text) {
        return error(text).before(V8_0, unmodelledWarning(text));
    }
}
