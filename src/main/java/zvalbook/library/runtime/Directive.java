package zvalbook.library.runtime;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.regex.PcreSettings;
import zvalbook.library.strings.charsets.DefaultCharset;
import zvalbook.library.strings.multibyte.MultibyteSettings;
import zvalbook.library.time.TimeZones;
import zvalbook.vm.Settings;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;

/** The ini directives that a script can change, each with its first value and its effect on the VM. */
public enum Directive {
    MEMORY_LIMIT("memory_limit", "128M"),
    ENABLE_GC("zend.enable_gc", "1"),
    PRECISION("precision", "14"),
    SERIALIZE_PRECISION("serialize_precision", "-1"),
    ERROR_REPORTING("error_reporting", "-1"),
    DISPLAY_ERRORS("display_errors", "1"),
    FATAL_ERROR_BACKTRACES("fatal_error_backtraces", "1"),
    ASSERTIONS("zend.assertions", "1"),
    EXCEPTION_IGNORE_ARGS("zend.exception_ignore_args", "0"),
    EXCEPTION_STRING_LENGTH("zend.exception_string_param_max_len", "15"),
    INCLUDE_PATH("include_path", Settings.DEFAULT_INCLUDE_PATH),
    MAX_EXECUTION_TIME("max_execution_time", "0"),
    FIBER_STACK_SIZE("fiber.stack_size", ""),
    IGNORE_USER_ABORT("ignore_user_abort", "0"),
    TIME_ZONE("date.timezone", "UTC"),
    LATITUDE("date.default_latitude", "31.7667"),
    LONGITUDE("date.default_longitude", "35.2333"),
    SUNRISE_ZENITH("date.sunrise_zenith", "90.833333"),
    SUNSET_ZENITH("date.sunset_zenith", "90.833333"),
    DEFAULT_CHARSET("default_charset", "UTF-8"),
    INTERNAL_ENCODING("internal_encoding", ""),
    ICONV_INTERNAL_ENCODING("iconv.internal_encoding", ""),
    MBSTRING_DETECT_ORDER("mbstring.detect_order", ""),
    MBSTRING_MIME_TYPES("mbstring.http_output_conv_mimetypes", "^(text/|application/xhtml\\+xml)"),
    MBSTRING_INTERNAL_ENCODING("mbstring.internal_encoding", ""),
    MBSTRING_STRICT_DETECTION("mbstring.strict_detection", "0"),
    MBSTRING_SUBSTITUTE_CHARACTER("mbstring.substitute_character", ""),
    BCMATH_SCALE("bcmath.scale", "0"),
    PCRE_BACKTRACK_LIMIT("pcre.backtrack_limit", String.valueOf(PcreSettings.DEFAULT_BACKTRACK_LIMIT)),
    PCRE_RECURSION_LIMIT("pcre.recursion_limit", String.valueOf(PcreSettings.DEFAULT_RECURSION_LIMIT)),
    PCRE_JIT("pcre.jit", "1"),
    UNSERIALIZE_CALLBACK("unserialize_callback_func", ""),
    UNSERIALIZE_MAX_DEPTH("unserialize_max_depth", "4096");

    private static final int LONGEST_TRACE_STRING = 1_000_000;
    private static final Pattern LEADING_INTEGER = Pattern.compile("\\s*([+-]?\\d+)");
    private static final Set<String> WORDS_FOR_ON = Set.of("on", "yes", "true");

    final String key;
    final String initial;

    Directive(String key, String initial) {
        this.key = key;
        this.initial = initial;
    }

    static @Nullable Directive named(String key) {
        for (Directive directive : values()) {
            if (directive.key.equals(key)) {
                return directive;
            }
        }
        return null;
    }

    /** The directives that a VM's code has set, by name and in Latin-1. */
    public static Map<String, String> changedIn(Vm vm) {
        return vm.stateIfUsed(Ini.class).map(Ini::changes).orElse(Map.of());
    }

    /** The present value, in Latin-1. */
    public String text(Call call) {
        return Ini.of(call).peek(this);
    }

    /** The present value, as a number. */
    public long number(Call call) {
        return leadingInteger(text(call));
    }

    /** As {@link #number(Call)}, outside a builtin. */
    public long number(Vm vm) {
        return leadingInteger(Ini.of(vm).peek(this));
    }

    public boolean isOn(Call call) {
        return isOn(text(call));
    }

    /** Changes the value as ini_set() does, and returns false if it is refused. */
    public boolean set(Call call, String value) {
        return Ini.of(call)
                .change(
                        call,
                        this,
                        call.hold(
                                this == ENABLE_GC || this == IGNORE_USER_ABORT
                                        ? call.heap().newString(value)
                                        : call.heap().string(value)));
    }

    /** Puts a value into effect, or returns false if it is refused. */
    boolean apply(Vm vm, String value) {
        if (!accepts(vm, value)) {
            return false;
        }
        Settings settings = vm.settings();
        switch (this) {
            case MEMORY_LIMIT -> {
                return limitMemory(vm, value);
            }
            case TIME_ZONE -> {
                return TimeZones.configure(vm, value);
            }
            case FIBER_STACK_SIZE -> {
                return sizeFiberStacks(vm, value);
            }
            case ENABLE_GC -> vm.heap().collector().setEnabled(isOn(value));
            case PRECISION -> settings.setPrecision((int) leadingInteger(value));
            case SERIALIZE_PRECISION -> settings.setSerializePrecision((int) leadingInteger(value));
            case ERROR_REPORTING -> settings.setErrorReporting((int) leadingInteger(value));
            case DISPLAY_ERRORS -> settings.setDisplayErrors(isOn(value) || value.equalsIgnoreCase("stdout"));
            case FATAL_ERROR_BACKTRACES -> settings.setFatalBacktraces(isOn(value));
            case ASSERTIONS -> settings.setAssertions(leadingInteger(value) > 0);
            case EXCEPTION_IGNORE_ARGS -> settings.setTraceArguments(!isOn(value));
            case EXCEPTION_STRING_LENGTH -> settings.setTraceStringLength((int) leadingInteger(value));
            case INCLUDE_PATH -> settings.setIncludePath(value);
            case PCRE_BACKTRACK_LIMIT -> PcreSettings.of(vm).setBacktrackLimit(quantity(vm, value));
            case PCRE_RECURSION_LIMIT -> PcreSettings.of(vm).setRecursionLimit(quantity(vm, value));
            case PCRE_JIT -> PcreSettings.of(vm).setJit(isOn(value));
            case DEFAULT_CHARSET, INTERNAL_ENCODING -> {
                DefaultCharset.of(vm).configure(this == INTERNAL_ENCODING, value);
                MultibyteSettings.of(vm).defaultCharsetChanged(vm);
            }
            case ICONV_INTERNAL_ENCODING -> DefaultCharset.of(vm).configureIconv(vm, value);
            case MBSTRING_DETECT_ORDER -> {
                return MultibyteSettings.acceptsDetectOrder(vm, value);
            }
            case MBSTRING_INTERNAL_ENCODING -> MultibyteSettings.of(vm).configureInternalEncoding(vm, value);
            case MBSTRING_STRICT_DETECTION -> MultibyteSettings.of(vm).setDetectionStrict(isOn(value));
            case MBSTRING_SUBSTITUTE_CHARACTER -> MultibyteSettings.of(vm).configureSubstitution(value);
            case MAX_EXECUTION_TIME -> TimeLimit.set(vm, leadingInteger(value));
            case BCMATH_SCALE,
                    MBSTRING_MIME_TYPES,
                    IGNORE_USER_ABORT,
                    LATITUDE,
                    LONGITUDE,
                    SUNRISE_ZENITH,
                    SUNSET_ZENITH,
                    UNSERIALIZE_CALLBACK,
                    UNSERIALIZE_MAX_DEPTH -> {
                // These directives need no action: each function reads them when it is called.
            }
        }
        return true;
    }

    private boolean accepts(Vm vm, String value) {
        long number = leadingInteger(value);
        if (this == ASSERTIONS && number < 0) {
            vm.warning("zend.assertions may be completely enabled or disabled only in php.ini");
            return false;
        }
        if (this == DISPLAY_ERRORS && value.equalsIgnoreCase("stderr")) {
            vm.warning("zvalbook does not support display_errors=stderr");
            return false;
        }
        return switch (this) {
            case PRECISION, SERIALIZE_PRECISION -> number >= -1;
            case EXCEPTION_STRING_LENGTH -> number >= 0 && number <= LONGEST_TRACE_STRING;
            case BCMATH_SCALE -> number >= 0 && number <= Integer.MAX_VALUE;
            case DEFAULT_CHARSET -> value.chars().noneMatch(c -> c == 0 || c == '\r' || c == '\n');
            case INCLUDE_PATH -> !value.isEmpty();
            default -> true;
        };
    }

    private long quantity(Vm vm, String value) {
        Quantity quantity = Quantity.parse(value);
        if (quantity.problem() != null) {
            vm.warning("Invalid \"" + key + "\" setting. " + quantity.problem());
        }
        return quantity.value();
    }

    private boolean sizeFiberStacks(Vm vm, String value) {
        long bytes = value.isEmpty() ? Settings.DEFAULT_FIBER_STACK_BYTES : quantity(vm, value);
        if (bytes < 0) {
            vm.warning(key + " must be a positive number");
            return false;
        }
        vm.settings().setFiberStackBytes(bytes);
        return true;
    }

    private boolean limitMemory(Vm vm, String value) {
        long bytes = quantity(vm, value);
        Allocator allocator = vm.heap().allocator();
        if (allocator.setLimit(bytes < 0 ? Long.MAX_VALUE : bytes)) {
            return true;
        }
        vm.warning("Failed to set memory limit to " + bytes + " bytes (Current memory usage is " + allocator.realUsed()
                + " bytes)");
        return false;
    }

    static boolean isOn(String value) {
        return WORDS_FOR_ON.contains(value.toLowerCase(Locale.ROOT)) || leadingInteger(value) != 0;
    }

    private static long leadingInteger(String value) {
        Matcher number = LEADING_INTEGER.matcher(value);
        return number.lookingAt() ? new BigInteger(number.group(1)).longValue() : 0;
    }
}
