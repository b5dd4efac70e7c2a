package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.CStrings.cString;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.notice;
import static zvalbook.profile.messages.Forms.noticeBefore;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about variables, constants and classes that are looked up by name. */
public final class NameMessages {
    private NameMessages() {}

    public static PhpMessage<Severity> undefinedVariable(String name) {
        return warning("Undefined variable $" + name).before(V8_0, notice("Undefined variable: " + name));
    }

    /** Before 8.1, $GLOBALS is an array like any other. */
    public static PhpMessage<Severity> undefinedGlobal(String name) {
        return warning("Undefined global variable $" + name).before(V8_1, ElementMessages.undefinedKey(name));
    }

    /** {@code note} is zvalbook's own addition, if it has one. */
    public static PhpMessage<ErrorClass> undefinedConstant(String written, String note) {
        String name = cString(written);
        return error("Undefined constant \"" + name + "\"" + note)
                .before(V8_0, error("Undefined constant '" + name + "'" + note));
    }

    public static PhpMessage<ErrorClass> undefinedClassConstant(String className, String written) {
        String name = cString(written);
        return error("Undefined constant " + className + "::" + name)
                .before(V8_0, error("Undefined class constant '" + name + "'"));
    }

    public static PhpMessage<Severity> constantDefinedAgain(String name) {
        String text = "Constant " + cString(name) + " already defined";
        return warning(text + ", this will be an error in PHP 9").before(V8_5, noticeBefore(V8_0, text));
    }

    /** {@code kind} is "Class", "Interface" or "Trait". */
    public static PhpMessage<ErrorClass> classNotFound(String kind, String name, String note) {
        return notFound(ErrorClass.ERROR, kind, name, note);
    }

    public static PhpMessage<Severity> classNotFoundWarning(String name, String note) {
        return notFound(Severity.WARNING, "Class", name, note);
    }

    private static <K> PhpMessage<K> notFound(K raisedAs, String kind, String written, String note) {
        String name = cString(written);
        return PhpMessage.of(raisedAs, kind + " \"" + name + "\" not found" + note)
                .before(V8_0, PhpMessage.of(raisedAs, kind + " '" + name + "' not found" + note));
    }

    /** {@code keyword} is self, parent or static. */
    public static PhpMessage<ErrorClass> noSuchScope(String keyword, boolean isInClass) {
        String reason = isInClass ? "current class scope has no parent" : "no class scope is active";
        return error("Cannot access \"" + keyword + "\" when " + reason)
                .before(V8_0, error("Cannot access " + keyword + ":: when " + reason));
    }
}
