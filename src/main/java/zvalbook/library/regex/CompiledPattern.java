package zvalbook.library.regex;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jcodings.exception.JCodingsException;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/** A pattern that is ready to match. */
final class CompiledPattern {
    private final String source;
    private final Groups groups;
    private final boolean utf8;
    private final boolean anchored;
    private final Regex regex;
    private final @Nullable PhpString[] names;
    private @Nullable Regex advancing;

    CompiledPattern(String text) {
        DelimitedPattern pattern = DelimitedPattern.parse(text);
        Translator.Translation translation = Translator.translate(pattern);
        source = translation.source();
        groups = translation.groups();
        utf8 = pattern.modifiers().contains(Modifier.UTF8) || pattern.body().startsWith("(*UTF");
        anchored = pattern.modifiers().contains(Modifier.ANCHORED);
        regex = compile(source);
        names = new PhpString[groups.count()];
    }

    Groups groups() {
        return groups;
    }

    /** A borrowed, counted string, made when a match first needs it and shared by all later ones. */
    @Nullable
    PhpString nameOf(Heap heap, int group) {
        if (names[group] == null && groups.nameOf(group) != null) {
            names[group] = heap.newString(groups.nameOf(group));
        }
        return names[group];
    }

    /** The names that {@link #nameOf} has made, on each of which the pattern holds a count. */
    List<PhpString> heldNames() {
        return Arrays.stream(names).filter(Objects::nonNull).toList();
    }

    boolean isUtf8() {
        return utf8;
    }

    boolean isAnchored() {
        return anchored;
    }

    Regex regex() {
        return regex;
    }

    /** The same pattern, but unable to end where it started. It is tried after an empty match. */
    Regex advancing() {
        if (advancing == null) {
            advancing = compile(source + "(?!\\G)");
        }
        return advancing;
    }

    private Regex compile(String translated) {
        byte[] bytes = ((utf8 ? "(?u)" : "") + translated).getBytes(StandardCharsets.ISO_8859_1);
        Encoding encoding = utf8 ? UTF8Encoding.INSTANCE : ASCIIEncoding.INSTANCE;
        // PCRE folds case one character to one character: "ß" does not match "SS".
        int simpleFolding = 0;
        try {
            return new Regex(
                    bytes, 0, bytes.length, Option.NONE, simpleFolding, encoding, Syntax.RUBY, WarnCallback.NONE);
        } catch (JOniException | JCodingsException e) {
            throw PatternError.unsupported("this pattern: " + e.getMessage());
        }
    }
}
