package zvalbook.library.strings.multibyte;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.charsets.DefaultCharset;
import zvalbook.library.support.Fields;
import zvalbook.vm.runtime.bind.Call;

/** mb_get_info(), by which some libraries tell whether mbstring is there. */
public final class SettingsReport {
    private static final String HTTP_INPUT = "http_input";

    private SettingsReport() {}

    /** {@code mimeTypes} gives the owned text of that directive, which PHP shares rather than copies. */
    public static Value describe(Call call, PhpString type, Supplier<Value> mimeTypes) {
        Map<String, Supplier<Value>> settings = settings(call, mimeTypes);
        String wanted = Symbol.lowerCase(type.toString());
        if (wanted.equals("all")) {
            PhpArray all = call.hold(call.heap().newArray(0));
            settings.forEach((name, value) -> Fields.put(call.heap(), all, name, value.get()));
            return all.retain();
        }
        // The command line has no request whose encoding could have been detected.
        if (wanted.equals(HTTP_INPUT)) {
            return Tag.NULL;
        }
        if (!settings.containsKey(wanted)) {
            call.warn("argument #1 ($type) must be a valid type");
            return Tag.FALSE;
        }
        return settings.get(wanted).get();
    }

    /** Each makes an owned value. What concerns mail is that of the language "neutral", which is the only one here. */
    private static Map<String, Supplier<Value>> settings(Call call, Supplier<Value> mimeTypes) {
        MultibyteSettings state = MultibyteSettings.of(call.vm());
        Function<String, Supplier<Value>> text = value -> () -> call.heap().newString(value);
        Map<String, Supplier<Value>> settings = new LinkedHashMap<>();
        settings.put("internal_encoding", text.apply(state.internalEncoding()));
        settings.put("http_output", text.apply(outputEncoding(call)));
        settings.put("http_output_conv_mimetypes", mimeTypes);
        settings.put("mail_charset", text.apply("UTF-8"));
        settings.put("mail_header_encoding", text.apply("BASE64"));
        settings.put("mail_body_encoding", text.apply("BASE64"));
        settings.put("illegal_chars", () -> PhpInt.of(state.illegalCharacters()));
        settings.put("encoding_translation", text.apply("Off"));
        settings.put("language", text.apply("neutral"));
        settings.put("detect_order", () -> MultibyteSettings.mbDetectOrder(call, null));
        settings.put("substitute_character", () -> MultibyteSettings.mbSubstituteCharacter(call, null));
        settings.put("strict_detection", text.apply(state.isDetectionStrict() ? "On" : "Off"));
        return settings;
    }

    private static String outputEncoding(Call call) {
        EncodingName named = EncodingName.find(DefaultCharset.of(call.vm()).charset());
        return named == null ? "UTF-8" : named.name();
    }
}
