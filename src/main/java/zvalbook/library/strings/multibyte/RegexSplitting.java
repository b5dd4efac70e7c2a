package zvalbook.library.strings.multibyte;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.library.support.Fields;
import zvalbook.regex.compile.ProgramGenerator;
import zvalbook.regex.match.MatchLimits;
import zvalbook.regex.match.MatchOutcome;
import zvalbook.regex.match.MatchProgram;
import zvalbook.regex.match.Matcher;
import zvalbook.regex.parse.Flag;
import zvalbook.regex.parse.PatternParser;
import zvalbook.regex.parse.PatternSyntaxError;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** mb_split(), the one of mbstring's regular expression functions that libraries call. It runs on the engine of preg_match(). */
final class RegexSplitting implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("patterns of mbstring");
    private static final String UTF_8 = "UTF-8";

    /** Those of mbstring's encodings that Oniguruma has too. */
    private static final Pattern ENCODINGS = Pattern.compile(
            "UTF-(8|16|32)(BE|LE)?|ASCII|ISO-8859-\\d+|EUC-(JP|CN|TW|KR)|eucJP-win|SJIS(-win)?|CP932|BIG-5|KOI8-R");

    /** The default of mbstring.regex_retry_limit, and no limit on the depth. */
    private static final MatchLimits LIMITS = new MatchLimits(1_000_000, Integer.MAX_VALUE);

    private final Map<String, MatchProgram> programs = new HashMap<>();

    /** {@code MBREX(ht_rc)}, which keeps a copy of each pattern. What is compiled lies outside the heap. */
    private final PhpArray table;

    private final Matcher matcher;

    private RegexSplitting(Vm vm) {
        table = vm.heap().newEmbeddedArray(0);
        matcher = new Matcher(vm::pollInterrupt);
    }

    static @Nullable String encodingNamed(String name) {
        EncodingName found = EncodingName.find(name);
        return found != null && ENCODINGS.matcher(found.name()).matches() ? found.name() : null;
    }

    @Builtin("mb_regex_encoding(?string $encoding = null): string|bool")
    static Value regexEncoding(Call call, @Nullable PhpString encoding) {
        MultibyteSettings settings = MultibyteSettings.of(call.vm());
        if (encoding == null) {
            return call.heap().newString(requireUtf8(call, settings.regexEncoding()));
        }
        String name = encodingNamed(encoding.toString());
        if (name == null) {
            throw call.valueError(
                    1, "must be a valid encoding, \"" + PhpString.beforeNul(encoding.toString()) + "\" given");
        }
        settings.setRegexEncoding(requireUtf8(call, name));
        return Tag.TRUE;
    }

    private static String requireUtf8(Call call, String encoding) {
        if (!encoding.equals(UTF_8)) {
            throw Codecs.unsupported(call, "patterns in the encoding " + encoding);
        }
        return encoding;
    }

    @Builtin("mb_split(string $pattern, string $string, int $limit = -1): array|false")
    static Value split(Call call, PhpString pattern, PhpString text, long limit) {
        requireUtf8(call, MultibyteSettings.of(call.vm()).regexEncoding());
        if (!Utf8.isValid(text.bytes(), 0, text.length())) {
            return Tag.FALSE;
        }
        if (!Utf8.isValid(pattern.bytes(), 0, pattern.length())) {
            call.warn("Pattern is not valid under UTF-8 encoding");
            return Tag.FALSE;
        }
        RegexSplitting state = call.state(RegexSplitting.class, () -> new RegexSplitting(call.vm()));
        return state.pieces(call, state.compile(call, pattern.toString()), text, limit < 0 ? Long.MAX_VALUE : limit);
    }

    private Value pieces(Call call, MatchProgram program, PhpString text, long most) {
        PhpArray pieces = call.hold(call.heap().newArray(0));
        int pieceStart = 0;
        int from = 0;
        while (pieces.count() + 1 < most && from < text.length() && finds(call, program, text, from)) {
            call.pollInterrupt();
            if (matcher.end(0) == from) {
                from = Utf8.endOf(text, from);
            } else if (matcher.start(0) == text.length()) {
                call.warn("mbregex search failure in mbsplit(): no support in this configuration");
                return Tag.FALSE;
            } else {
                pieces.append(call.heap().newString(text.bytes(), pieceStart, matcher.start(0)));
                pieceStart = matcher.end(0);
                from = pieceStart;
            }
        }
        pieces.append(call.heap().newString(text.bytes(), pieceStart, text.length()));
        return pieces.retain();
    }

    private boolean finds(Call call, MatchProgram program, PhpString text, int from) {
        MatchOutcome outcome = matcher.search(program, text.bytes(), text.length(), from, LIMITS);
        if (outcome != MatchOutcome.MATCH && outcome != MatchOutcome.NO_MATCH) {
            throw Codecs.unsupported(call, "a search that backtracks this much");
        }
        return outcome == MatchOutcome.MATCH;
    }

    private MatchProgram compile(Call call, String pattern) {
        MatchProgram program = programs.get(pattern);
        if (program != null) {
            return program;
        }
        try {
            // With mbstring's default options a dot matches a line break, and ^ and $ only the ends of the text.
            program = ProgramGenerator.compile(PatternParser.parse(
                    RubyPattern.toPcre(pattern).getBytes(StandardCharsets.ISO_8859_1),
                    EnumSet.of(Flag.UTF, Flag.UCP, Flag.DOT_ALL, Flag.NO_JIT)));
        } catch (RubyPattern.UnsupportedSyntax e) {
            throw Codecs.unsupported(call, e.getMessage() + " in a pattern");
        } catch (PatternSyntaxError e) {
            throw Codecs.unsupported(call, "this pattern: " + e.getMessage());
        }
        Fields.put(call.heap(), table, pattern, Tag.NULL);
        programs.put(pattern, program);
        return program;
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, LABEL, table);
    }
}
