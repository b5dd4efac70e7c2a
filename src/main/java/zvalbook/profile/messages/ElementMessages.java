package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.messages.CStrings.cString;
import static zvalbook.profile.messages.Forms.deprecated;
import static zvalbook.profile.messages.Forms.error;
import static zvalbook.profile.messages.Forms.errorThatWasAWarning;
import static zvalbook.profile.messages.Forms.notice;
import static zvalbook.profile.messages.Forms.noticeBefore;
import static zvalbook.profile.messages.Forms.typeError;
import static zvalbook.profile.messages.Forms.unmodelledWarning;
import static zvalbook.profile.messages.Forms.warning;

import zvalbook.profile.ErrorClass;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Messages about the elements of arrays and the offsets of strings. */
public final class ElementMessages {
    private static final String NOT_UNPACKABLE = "Only arrays and Traversables can be unpacked";

    private ElementMessages() {}

    public static PhpMessage<Severity> undefinedKey(String key) {
        return warning("Undefined array key \"" + cString(key) + "\"")
                .before(V8_0, notice("Undefined index: " + cString(key)));
    }

    public static PhpMessage<Severity> undefinedIndex(long index) {
        return warning("Undefined array key " + index).before(V8_0, notice("Undefined offset: " + index));
    }

    public static PhpMessage<Severity> nullAsKey() {
        return deprecated("Using null as an array offset is deprecated, use an empty string instead")
                .since(V8_5);
    }

    public static PhpMessage<Severity> resourceAsKey(int id) {
        return noticeBefore(V8_0, "Resource ID#" + id + " used as offset, casting to integer (" + id + ")");
    }

    /** {@code container} is "array", or the class of an object. */
    public static PhpMessage<ErrorClass> illegalKey(String type, String container) {
        return keyError("Cannot access offset of type " + type + " on " + container, "Illegal offset type");
    }

    public static PhpMessage<ErrorClass> illegalKeyInIsset(String type) {
        return keyError(
                "Cannot access offset of type " + type + " in isset or empty", "Illegal offset type in isset or empty");
    }

    public static PhpMessage<ErrorClass> illegalKeyInUnset(String type, String container) {
        return keyError("Cannot unset offset of type " + type + " on " + container, "Illegal offset type in unset");
    }

    private static PhpMessage<ErrorClass> keyError(String text, String before83) {
        return typeError(text).before(V8_3, typeError(before83)).before(V8_0, unmodelledWarning(text));
    }

    public static PhpMessage<ErrorClass> noNextIndex() {
        return errorThatWasAWarning("Cannot add element to the array as the next element is already occupied");
    }

    public static PhpMessage<Severity> scalarReadAsArray(Given scalar) {
        String text = "Trying to access array offset on ";
        return warning(text + scalar.value())
                .before(V8_3, noticeBefore(V8_0, text + "value of type " + scalar.basicType()));
    }

    public static PhpMessage<ErrorClass> scalarWrittenAsArray() {
        return errorThatWasAWarning("Cannot use a scalar value as an array");
    }

    public static PhpMessage<Severity> scalarDestructured(String type) {
        return warning("Cannot use " + type + " as array").since(V8_5);
    }

    public static PhpMessage<Severity> falseBecomesArray() {
        return deprecated("Automatic conversion of false to array is deprecated")
                .since(V8_1);
    }

    public static PhpMessage<Severity> notIterable(Given subject) {
        return subject.namedIn(name -> warning("foreach() argument must be of type array|object, " + name + " given"))
                .before(V8_0, warning("Invalid argument supplied for foreach()"));
    }

    public static PhpMessage<ErrorClass> notUnpackableIntoArray(Given source) {
        return notUnpackable(source.isObject() ? ErrorClass.TYPE_ERROR : ErrorClass.ERROR, source)
                .before(V8_0, error(NOT_UNPACKABLE));
    }

    public static PhpMessage<ErrorClass> notUnpackableIntoCall(Given source) {
        return notUnpackable(ErrorClass.TYPE_ERROR, source).before(V8_0, unmodelledWarning(NOT_UNPACKABLE));
    }

    private static PhpMessage<ErrorClass> notUnpackable(ErrorClass kind, Given source) {
        return PhpMessage.of(kind, NOT_UNPACKABLE + ", " + source.value() + " given")
                .before(V8_4, PhpMessage.of(kind, NOT_UNPACKABLE));
    }

    public static PhpMessage<Severity> offsetOutsideString(long offset) {
        return warning("Uninitialized string offset " + offset)
                .before(V8_0, notice("Uninitialized string offset: " + offset));
    }

    public static PhpMessage<Severity> offsetBeforeString(long offset) {
        return warning("Illegal string offset " + offset).before(V8_0, warning("Illegal string offset:  " + offset));
    }

    public static PhpMessage<Severity> textAfterOffset(String offset) {
        return warning("Illegal string offset \"" + offset + "\"").before(V8_0, OperatorMessages.textAfterNumber());
    }

    public static PhpMessage<Severity> offsetCast() {
        return noticeBefore(V8_0, "String offset cast occurred");
    }

    public static PhpMessage<ErrorClass> illegalOffset(String type) {
        String text = "Cannot access offset of type " + type + " on string";
        return typeError(text).before(V8_0, unmodelledWarning(text));
    }

    public static PhpMessage<Severity> onlyFirstByteAssigned() {
        return warning("Only the first byte will be assigned to the string offset")
                .since(V8_0);
    }

    public static PhpMessage<ErrorClass> noByteAssigned() {
        return errorThatWasAWarning("Cannot assign an empty string to a string offset");
    }
}
