package zvalbook.regex.parse;

import java.util.List;
import zvalbook.regex.parse.PatternNode.Anchor;
import zvalbook.regex.parse.PatternNode.CharacterClass;
import zvalbook.regex.parse.PatternNode.Special;
import zvalbook.regex.unicode.CodePointSet;

/** Reads what follows a backslash outside a class. */
final class EscapeParser {
    private static final PatternNode CRLF = new PatternNode.Sequence(
            List.of(new PatternNode.Literal(CodePointSet.of('\r')), new PatternNode.Literal(CodePointSet.of('\n'))));

    private final Cursor in;
    private final GroupTable groups;
    private final ReferenceParser references;
    private final CharacterEscapes characters;

    EscapeParser(Cursor in, GroupTable groups) {
        this.in = in;
        this.groups = groups;
        references = new ReferenceParser(in, groups);
        characters = new CharacterEscapes(in);
    }

    PatternNode escape() {
        int start = in.position;
        try {
            return strictEscape();
        } catch (PatternSyntaxError fault) {
            return in.literal(characters.forgive(fault, start));
        }
    }

    private PatternNode strictEscape() {
        int letter = characters.letter();
        if (letter >= '1' && letter <= '9') {
            return backreferenceOrOctal(letter);
        }
        int character = characters.character(letter);
        if (character != CharacterEscapes.NOT_A_CHARACTER) {
            return in.literal(character);
        }
        return switch (letter) {
            case 'A' -> Anchor.SUBJECT_START;
            case 'G' -> Anchor.SEARCH_START;
            case 'Z' -> Anchor.LAST_LINE_END;
            case 'z' -> Anchor.SUBJECT_END;
            case 'b', 'B' -> new PatternNode.WordBoundary(NamedClasses.word(in.flags), letter == 'B');
            case 'K' -> Special.RESET_START;
            case 'X' -> Special.GRAPHEME;
            case 'C' -> in.has(Flag.UTF) ? Special.ANY_BYTE : new CharacterClass(CodePointSet.ALL, false);
            case 'N' -> notNewline();
            case 'R' -> anyNewline();
            case 'g' -> afterG();
            case 'k' -> afterK();
            default -> new CharacterClass(characters.set(letter), false);
        };
    }

    /** {@code \N}, and the dot unless it matches all. */
    PatternNode notNewline() {
        Newline newline = in.options.newline();
        PatternNode character = new CharacterClass(newline.characters().complement(), false);
        return newline == Newline.CRLF
                ? new PatternNode.Shorthand(new PatternNode.Sequence(
                        List.of(new PatternNode.Lookaround(false, true, true, CRLF, 0), character)))
                : character;
    }

    private PatternNode anyNewline() {
        Newline newline = in.has(Flag.BSR_ANYCRLF) ? Newline.ANYCRLF : Newline.ANY;
        return new PatternNode.Shorthand(new PatternNode.Atomic(
                new PatternNode.Alternation(List.of(CRLF, new CharacterClass(newline.characters(), false)))));
    }

    /** {@code \12} is a backreference if there have been twelve groups, and otherwise a character. */
    private PatternNode backreferenceOrOctal(int firstDigit) {
        int afterFirst = in.position--;
        int number = in.number(GroupTable.HIGHEST_NUMBER);
        if (number >= 10 && firstDigit < '8' && number > groups.latest()) {
            in.position = afterFirst;
            return in.literal(characters.character(firstDigit));
        }
        if (number > GroupTable.HIGHEST_NUMBER) {
            throw in.error(Problem.GROUP_NUMBER_TOO_BIG);
        }
        return backreference(number);
    }

    /** {@code \g1} and {@code \g{1}} are backreferences, while {@code \g<1>} and {@code \g'1'} are calls. */
    private PatternNode afterG() {
        if (references.seesNumber()) {
            return backreference(references.number());
        }
        int start = in.position;
        char closer = ReferenceParser.closerOf(in.peek());
        if (closer == 0) {
            throw in.error(Problem.MALFORMED_G);
        }
        in.take();
        if (closer == '}') {
            in.skipBlanks();
        }
        if (!references.seesNumber()) {
            GroupReference group = references.named(closer);
            return closer == '}'
                    ? new PatternNode.Backreference(group, in.folding())
                    : new PatternNode.Call(group, List.of());
        }
        int number;
        try {
            number = references.number();
        } catch (PatternSyntaxError e) {
            throw e.problem().at(start);
        }
        if (closer == '}') {
            in.skipBlanks();
        }
        in.expect(closer, Problem.UNCLOSED_NUMBER);
        return closer == '}'
                ? backreference(number)
                : new PatternNode.Call(groups.refer(number, in.position), List.of());
    }

    private PatternNode afterK() {
        char closer = ReferenceParser.closerOf(in.peek());
        if (closer == 0) {
            throw in.error(Problem.MALFORMED_K);
        }
        in.take();
        return new PatternNode.Backreference(references.named(closer), in.folding());
    }

    private PatternNode backreference(int number) {
        if (number == 0) {
            throw in.error(Problem.NO_SUCH_GROUP);
        }
        return new PatternNode.Backreference(groups.refer(number, in.position), in.folding());
    }
}
