package zvalbook.library.strings.web;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Takes tags, comments and PHP code out of a text, with the results of php_strip_tags_ex. */
public final class TagStripper {
    private static final int TAG_BUFFER_BYTES = 1024;
    private static final int NO_QUOTE = 0;

    private enum State {
        TEXT,
        TAG,
        CODE,
        /** After {@code <!}. */
        DECLARATION,
        COMMENT
    }

    private final PhpString text;
    private final String allowed;
    private final boolean isEager;
    private final TextBuffer out;
    private final StringBuilder tag = new StringBuilder();
    private State state = State.TEXT;
    private int at;
    private int openBrackets;
    private int quote = NO_QUOTE;
    private boolean isXml;

    /** In code, parentheses are counted outside strings, which are followed more loosely than by {@link #quote}. */
    private int openParentheses;

    private int codeQuote = NO_QUOTE;

    private TagStripper(PhpString text, String allowed, boolean isEager, TextBuffer out) {
        this.isEager = isEager;
        this.text = text;
        this.allowed = allowed;
        this.out = out;
    }

    @Builtin("strip_tags(string $string, array|string|null $allowed_tags = null): string")
    static PhpString stripTags(Call call, PhpString string, @Nullable Value allowedTags) {
        StringBuilder allowed = new StringBuilder(allowedTags instanceof PhpString tags ? tags.toString() : "");
        if (allowedTags instanceof PhpArray names) {
            for (PhpArray.Entry entry : names.entries()) {
                allowed.append('<')
                        .append(Texts.borrow(call, entry.value().deref()))
                        .append('>');
            }
        }
        StringBuilder lower = new StringBuilder();
        allowed.chars().forEach(c -> lower.append((char) Ascii.toLower(c)));
        return strip(call, string, PhpString.beforeNul(lower.toString()));
    }

    /** An owned string. The allowed tags are in lower case, as in {@code "<a><b>"}. */
    public static PhpString strip(Host host, PhpString string, String allowed) {
        return strip(host, string, allowed, false);
    }

    /** As FILTER_SANITIZE_STRING does it: even a "<" before a space starts a tag. */
    public static PhpString stripEagerly(Host host, PhpString string) {
        return strip(host, string, "", true);
    }

    private static PhpString strip(Host host, PhpString string, String allowed, boolean isEager) {
        try (TextBuffer out = TextBuffer.inBlock(host, PhpString.bytesFor(string.length()));
                Scratch copy = host.heap().scratch();
                Scratch tagBuffer = host.heap().scratch()) {
            copy.resize(string.length() + 1L);
            if (!allowed.isEmpty()) {
                tagBuffer.resize(TAG_BUFFER_BYTES);
            }
            TagStripper stripper = new TagStripper(string, allowed, isEager, out);
            for (; stripper.at < string.length(); stripper.at++) {
                host.pollInterrupt();
                stripper.read(string.byteAt(stripper.at));
            }
            return out.toBlock();
        }
    }

    private void read(int c) {
        if (c == '>' && state != State.COMMENT && openBrackets > 0) {
            openBrackets--;
        } else if (c != 0 && (c != '>' || quote == NO_QUOTE)) {
            switch (state) {
                case TEXT -> readText(c);
                case TAG -> readTag(c);
                case CODE -> readCode(c);
                case DECLARATION -> readDeclaration(c);
                case COMMENT -> endIf(c == '>' && follows("--"));
            }
        }
    }

    private void readText(int c) {
        if (c == '<' && !isBeforeSpace()) {
            state = State.TAG;
            codeQuote = NO_QUOTE;
            tag.append('<');
        } else {
            out.append(c);
        }
    }

    private void readTag(int c) {
        if (c == '<' && (quote != NO_QUOTE || !isBeforeSpace())) {
            openBrackets += quote == NO_QUOTE ? 1 : 0;
        } else if (c == '>') {
            codeQuote = NO_QUOTE;
            if (!isXml || !follows("-")) {
                endTag();
            }
        } else if (c == '!' && follows("<")) {
            state = State.DECLARATION;
            codeQuote = NO_QUOTE;
        } else if (c == '?' && follows("<")) {
            state = State.CODE;
            openParentheses = 0;
        } else {
            noteQuote(c);
            tag.append((char) c);
        }
    }

    private void endTag() {
        tag.append('>');
        if (!allowed.isEmpty() && allowed.contains(bareTag())) {
            out.append(tag.toString());
        }
        isXml = false;
        endIf(true);
    }

    /** The tag in lower case, without attributes and without a slash at either end. */
    private String bareTag() {
        StringBuilder bare = new StringBuilder();
        boolean hasName = false;
        for (int i = 0; tag.charAt(i) != '>' && !(hasName && Ascii.isSpace(tag.charAt(i))); i++) {
            char c = tag.charAt(i);
            boolean isOuterSlash = c == '/' && (tag.charAt(i - 1) == '<' || tag.charAt(i + 1) == '>');
            if (!Ascii.isSpace(c)) {
                hasName |= c != '<';
                bare.append(isOuterSlash ? "" : Character.toString(Ascii.toLower(c)));
            }
        }
        return bare.append('>').toString();
    }

    private void readCode(int c) {
        if (c == '(' || c == ')') {
            openParentheses += codeQuote != NO_QUOTE ? 0 : c == '(' ? 1 : -1;
        } else if (c == '>') {
            endIf(openParentheses == 0 && codeQuote != '"' && follows("?"));
        } else if ((c == '"' || c == '\'') && !follows("\\")) {
            codeQuote = codeQuote == c ? NO_QUOTE : c;
            noteQuote(c);
        } else if (Ascii.toLower(c) == 'l' && at > "<?xm".length() && follows("<?xm")) {
            state = State.TAG;
            isXml = true;
        }
    }

    private void readDeclaration(int c) {
        if (c == '-' && follows("!-")) {
            state = State.COMMENT;
        } else if (Ascii.toLower(c) == 'e' && follows("doctyp")) {
            state = State.TAG;
        } else if (!follows("\\")) {
            noteQuote(c);
        }
        endIf(c == '>');
    }

    private void noteQuote(int c) {
        if ((c == '"' || c == '\'') && (quote == NO_QUOTE || quote == c)) {
            quote ^= c;
        }
    }

    private void endIf(boolean hasEnded) {
        if (hasEnded) {
            state = State.TEXT;
            tag.setLength(0);
        }
    }

    private boolean isBeforeSpace() {
        return !isEager && Ascii.isSpace(Texts.byteOrNul(text, at + 1));
    }

    /** Whether this text, in any case, comes just before the present byte. */
    private boolean follows(String lower) {
        int start = at - lower.length();
        for (int i = 0; start >= 0 && i < lower.length(); i++) {
            if (Ascii.toLower(text.byteAt(start + i)) != lower.charAt(i)) {
                return false;
            }
        }
        return start >= 0;
    }
}
