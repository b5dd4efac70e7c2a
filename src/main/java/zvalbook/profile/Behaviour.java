package zvalbook.profile;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.VersionRange.before;

/** A rule that holds in some versions of PHP only. A mere change of words or level is a {@link PhpMessage}. */
public enum Behaviour {
    /** A string that is compared with a number always becomes a number, so that {@code 0 == "foo"} holds. */
    STRINGS_COMPARE_AS_NUMBERS(before(V8_0)),
    /** White space after a number is trailing text, so that "1 " is not numeric. */
    TRAILING_SPACE_IS_TEXT(before(V8_0)),
    /** Text, objects and resources count as numbers in arithmetic, and {@code ++} leaves what it cannot step. */
    LENIENT_ARITHMETIC(before(V8_0)),
    /** An int or float declaration takes a string that only starts with a number, with a notice. */
    TYPES_TAKE_LEADING_NUMBERS(before(V8_0)),
    /** Division by zero warns, and gives INF or NAN. */
    DIVISION_BY_ZERO_WARNS(before(V8_0)),
    /** var_dump prints a float as echo does, by {@code precision} rather than {@code serialize_precision}. */
    DUMPS_ROUND_FLOATS(before(V8_0)),
    /** var_dump does not mark the array that it is given, and so prints one that holds itself twice. */
    DUMPS_REPEAT_OUTERMOST_ARRAY(before(V8_0)),
    /** debug_zval_dump shows a reference as an ampersand, and gives uncounted values a count of 1. */
    DUMPS_HIDE_REFERENCE_COUNTS(before(V8_1)),
    /** Reading, writing, touch() and chmod() leave the cache of stat() as it is. */
    STAT_CACHE_OUTLIVES_TRANSFERS(before(V8_4)),
    /** The cache of stat() keeps a copy of the name, and no count on it. */
    STAT_CACHE_COPIES_NAME(before(V8_1)),
    /** debug_zval_dump does not say that an array is packed. */
    DUMPS_NAME_NO_LAYOUT(before(V8_4)),
    /** The string of a float keeps all the room of the builder in which it was written. */
    FLOAT_STRINGS_KEEP_SPARE_ROOM(before(V8_1)),
    /** Any other string from the engine's string builder does so too. */
    BUILT_STRINGS_KEEP_SPARE_ROOM(before(V8_2)),
    /** sprintf is never compiled to an interpolation, so its result always comes in the function's large buffer. */
    SPRINTF_IS_ALWAYS_CALLED(before(V8_4)),
    /** substr gives false for a part outside the string, and takes a null length as 0. */
    SUBSTR_CAN_FAIL(before(V8_0)),
    /** The next index after a negative key is 0. Until 8.3 it still is in an array that began as {@code []}. */
    NEXT_INDEX_IS_NEVER_NEGATIVE(before(V8_0)),
    /** A cast to an array, json_encode and serialize build the object's property table, which then stays. */
    EXPORTS_BUILD_PROPERTY_TABLES(before(V8_1)),
    /** Writing a property of null, false or the empty string makes a stdClass of it, with a warning. */
    EMPTY_VALUES_BECOME_OBJECTS(before(V8_0)),
    /** An undefined constant without a namespace warns, and stands for its own name. */
    UNDEFINED_CONSTANTS_ARE_STRINGS(before(V8_0)),
    /** Outside strict_types, a builtin other than a constructor that is given the wrong arguments warns and returns null. */
    WRONG_ARGUMENTS_WARN(before(V8_0)),
    /** count warns of what is not countable, and counts null as 0 and the rest as 1. */
    ANYTHING_CAN_BE_COUNTED(before(V8_0)),
    /** A closure's name does not say where it was written, nor does its dump. */
    CLOSURES_HAVE_NO_PLACE(before(V8_4)),
    /** The collector makes one pass, so garbage with destructors is freed only by the next run. */
    COLLECTOR_MAKES_ONE_PASS(before(V8_1)),
    /** After a worthwhile run, the collector's threshold falls to 10,000 rather than to the 10,001 at which it began. */
    THRESHOLD_FALLS_BELOW_START(before(V8_0)),
    /** array_pop and array_shift copy the element and then delete it, which makes it a possible root. */
    TAKEN_ELEMENTS_BECOME_ROOTS(before(V8_3)),
    /** array_replace_recursive frees an unshared reference that it descends into, where later versions leak it. */
    REPLACING_LEAKS_NO_REFERENCE(before(V8_3)),
    /** Sorting an array takes no count on it, and so makes no possible root. */
    SORTING_MAKES_NO_ROOTS(before(V8_2)),
    /** Dumping an array, or comparing with {@code ==}, takes no count, and so makes no possible root. */
    LOOKING_MAKES_NO_ROOTS(before(V8_3)),
    /** An error handler gets a fifth argument: a copy of the variables in scope. */
    ERROR_HANDLERS_GET_VARIABLES(before(V8_0)),
    /** The last part from explode is a new string even if it is empty or one byte long. */
    LAST_EXPLODED_PART_IS_COPIED(before(V8_1)),
    /** zend_version does not count patch releases. */
    ENGINE_VERSION_HAS_NO_PATCH(before(V8_0)),
    /** A generator is dumped as any object is, by its empty property table. */
    GENERATORS_HAVE_NO_DUMP(before(V8_4)),
    /** Neither __debugInfo nor JsonSerializable gives an object the extra zval that guards against recursion. */
    ONLY_PROPERTIES_NEED_GUARDS(before(V8_3)),
    /** gc_status has just the runs, the number collected, the threshold and the roots. */
    SHORT_COLLECTOR_STATUS(before(V8_3)),
    /** The date classes throw Error and Exception, having no exceptions of their own. */
    DATES_THROW_PLAIN_EXCEPTIONS(before(V8_3)),
    /** The record of an autoloader has room for two zvals. */
    AUTOLOADER_RECORDS_HOLD_ZVALS(before(V8_0)),
    /** The name of a source file is interned. */
    FILE_NAMES_ARE_INTERNED(before(V8_0)),
    /** An error handler and error_get_last get a copy of the file's name. */
    DIAGNOSTICS_COPY_FILE_NAMES(before(V8_1)),
    /** Patterns are read as PCRE2 10.35 reads them, and have fewer modifiers. */
    PATTERNS_ARE_FOR_PCRE_10_35(before(V8_1)),
    /** The cache of compiled patterns is on the heap, and holds a count on each pattern's string. */
    PATTERN_CACHE_IS_ON_HEAP(before(V8_4)),
    /** The sorts do not break ties by position, and take a callback's false to mean equal. */
    SORTS_ARE_UNSTABLE(before(V8_0)),
    /** substr gives the interned string for one byte, even where that is the whole of a counted string. */
    SUBSTR_INTERNS_EVERY_BYTE(before(V8_0)),
    /** {@code @} silences fatal errors too, so that error_reporting() is 0 inside it. */
    SILENCE_HIDES_FATAL_ERRORS(before(V8_0)),
    /** var_export writes a class's name without a backslash before it. */
    EXPORTED_NAMES_ARE_RELATIVE(before(V8_2)),
    /** An attribute is a comment. */
    ATTRIBUTES_MEAN_NOTHING(before(V8_0)),
    /** Every anonymous class is a class@anonymous, whatever it extends. */
    ANONYMOUS_CLASSES_SHARE_A_NAME(before(V8_0)),
    /** Unpacking into an array refuses string keys. */
    ONLY_LISTS_UNPACK(before(V8_1)),
    /** An object's table has its class's own properties before those that it inherits. */
    OWN_PROPERTIES_COME_FIRST(before(V8_1)),
    /** The collector gives each object that it comes to a property table of its own, if it shares one. */
    COLLECTOR_SEPARATES_PROPERTY_TABLES(before(V8_1)),
    /** An error handler is called in the middle of compiling a file or linking a class, and not after it. */
    DECLARATIONS_REPORT_AT_ONCE(before(V8_5)),
    /** An exception that ends the script is a fatal error like any other, after which no destructor runs. */
    UNCAUGHT_SKIPS_DESTRUCTORS(before(V8_0)),
    /** Where code is printed, as in the message of assert(), a string keeps its control characters unescaped. */
    PRINTED_CODE_HAS_RAW_CONTROLS(before(V8_5)),
    /** assert.exception is off, so a failed assert() warns and returns false. */
    FAILED_ASSERTIONS_WARN(before(V8_0)),
    /** A fatal error has no stack trace. */
    FATAL_ERRORS_HAVE_NO_TRACE(before(V8_5));

    @SuppressWarnings("ImmutableEnumChecker") // a record of two enums
    final VersionRange versions;

    Behaviour(VersionRange versions) {
        this.versions = versions;
    }
}
