package zvalbook.regex.parse;

import org.jspecify.annotations.Nullable;
import zvalbook.regex.unicode.CodePointSet;

/** Reads a character class such as {@code [^a-z\d[:punct:]]}. */
final class CharacterClassParser {
    private static final int NONE = CharacterEscapes.NOT_A_CHARACTER;

    private final Cursor in;
    private final CharacterEscapes escapes;

    /** A character, which can start or end a range, or else a set that has a name. */
    record Member(int character, @Nullable CodePointSet set) {}

    CharacterClassParser(Cursor in) {
        this.in = in;
        escapes = new CharacterEscapes(in);
    }

    /** The opening bracket has been taken. */
    CodePointSet bracketed(boolean ignoresBlanks) {
        int posixLength = posixLength();
        if (posixLength > 0) {
            throw (in.peek() == ':' ? Problem.POSIX_OUTSIDE_CLASS : Problem.POSIX_COLLATING)
                    .at(in.position + posixLength);
        }
        skipIgnored(ignoresBlanks);
        boolean negated = !in.quoting && in.skip('^');
        CodePointSet.Builder characters = new CodePointSet.Builder();
        CodePointSet named = CodePointSet.NONE;
        boolean namedCrOrLf = in.namesCrOrLf;
        skipIgnored(ignoresBlanks);
        do {
            Member member = member();
            skipIgnored(ignoresBlanks);
            if (member.set() == null) {
                characters.add(member.character(), endOfRange(member.character(), characters, ignoresBlanks));
            } else if (!in.quoting && in.peek() == '-' && in.peek(1) != ']' && in.peek(1) != Cursor.END) {
                throw in.errorAfterNext(Problem.INVALID_RANGE);
            } else {
                named = named.union(member.set());
            }
        } while (in.quoting || !in.skip(']'));
        CodePointSet set = in.folding().close(characters.build()).union(named);
        if (negated && set.size() == 1) {
            // PCRE2 does not take [^\n] for a mention of a newline, although it takes [^\nx] for one.
            in.namesCrOrLf = namedCrOrLf;
        }
        return negated ? set.complement() : set;
    }

    /** The last character of the range that starts with this one, which is the same one if there is no range. */
    private int endOfRange(int first, CodePointSet.Builder characters, boolean ignoresBlanks) {
        if (in.quoting || !in.skip('-')) {
            return first;
        }
        skipIgnored(ignoresBlanks);
        if (!in.quoting && in.peek() == ']') {
            characters.add('-', '-');
            return first;
        }
        int last = member().character();
        if (last < first) {
            throw in.error(last == NONE ? Problem.INVALID_RANGE : Problem.RANGE_ORDER);
        }
        skipIgnored(ignoresBlanks);
        return last;
    }

    private Member member() {
        if (in.atEnd()) {
            throw in.error(Problem.UNCLOSED_CLASS);
        }
        int c = in.take();
        if (!in.quoting && c == '[' && posixLength() > 0) {
            return new Member(NONE, posix());
        }
        Member member = !in.quoting && c == '\\' ? escape() : new Member(c, null);
        in.noteLiteral(member.character());
        return member;
    }

    /** The backslash has been taken. */
    Member escape() {
        int start = in.position;
        try {
            return strictEscape();
        } catch (PatternSyntaxError fault) {
            return new Member(escapes.forgive(fault, start), null);
        }
    }

    private Member strictEscape() {
        int letter = escapes.letter();
        int character =
                switch (letter) {
                    case 'b' -> '\b';
                    case 'g', 'k' -> letter;
                    case 'N' -> in.sees("{U+") ? escapes.character(letter) : NONE;
                    default -> escapes.character(letter);
                };
        CodePointSet set = character == NONE ? escapes.set(letter) : null;
        if (character == NONE && set == null) {
            throw in.error(letter == 'N' ? Problem.NOT_NEWLINE_IN_CLASS : Problem.ESCAPE_IN_CLASS);
        }
        return new Member(character, set);
    }

    /** After an opening bracket: the length of {@code :name:]}, {@code .name.]} or {@code =name=]}, or else 0. */
    int posixLength() {
        int mark = in.peek();
        if (mark != ':' && mark != '.' && mark != '=') {
            return 0;
        }
        for (int i = 1; in.peek(i) != Cursor.END && in.peek(i) != ']'; i++) {
            int c = in.peek(i);
            int next = in.peek(i + 1);
            if (c == mark && next == ']') {
                return i + 2;
            } else if (c == '[' && next == mark) {
                break;
            } else if (c == '\\' && (next == ']' || next == '\\')) {
                i++;
            }
        }
        return 0;
    }

    CodePointSet posix() {
        int start = in.position;
        in.position += posixLength();
        String text = in.since(start);
        if (!text.startsWith(":")) {
            throw in.error(Problem.POSIX_COLLATING);
        }
        boolean negated = text.startsWith(":^");
        CodePointSet set = NamedClasses.posix(text.substring(negated ? 2 : 1, text.length() - 2), in.flags);
        if (set == null) {
            throw in.error(Problem.UNKNOWN_POSIX_CLASS);
        }
        return negated ? set.complement() : set;
    }

    void skipIgnored(boolean ignoresBlanks) {
        do {
            if (ignoresBlanks && !in.quoting) {
                in.skipBlanks();
            }
        } while (in.skipQuoteMarks());
    }
}
