package zvalbook.regex.parse;

import java.util.List;
import zvalbook.regex.parse.Node.Anchor;
import zvalbook.regex.parse.Node.CharacterClass;
import zvalbook.regex.parse.Node.Special;
import zvalbook.regex.unicode.CodePointSet;

/** Reads what follows a backslash outside a class. */
final class EscapeParser {
    private static final Node CRLF = new Node.Sequence(
            List.of(new Node.Literal(CodePointSet.of('\r')), new Node.Literal(CodePointSet.of('\n'))));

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

    Node escape() {
        int start = in.position;
        try {
            return strictEscape();
        } catch (SyntaxError fault) {
            return in.literal(characters.forgive(fault, start));
        }
    }

    private Node strictEscape() {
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
            case 'b', 'B' -> new Node.WordBoundary(NamedClasses.word(in.flags), letter == 'B');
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
    Node notNewline() {
        Newline newline = in.options.newline();
        Node character = new CharacterClass(newline.characters().complement(), false);
        return newline == Newline.CRLF
                ? new Node.Shorthand(
                        new Node.Sequence(List.of(new Node.Lookaround(false, true, true, CRLF, 0), character)))
                : character;
    }

    private Node anyNewline() {
        Newline newline = in.has(Flag.BSR_ANYCRLF) ? Newline.ANYCRLF : Newline.ANY;
        return new Node.Shorthand(
                new Node.Atomic(new Node.Alternation(List.of(CRLF, new CharacterClass(newline.characters(), false)))));
    }

    /** {@code \12} is a backreference if there have been twelve groups, and otherwise a character. */
    private Node backreferenceOrOctal(int firstDigit) {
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
    private Node afterG() {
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
            return closer == '}' ? new Node.Backreference(group, in.folding()) : new Node.Call(group, List.of());
        }
        int number;
        try {
            number = references.number();
        } catch (SyntaxError e) {
            throw e.problem().at(start);
        }
        if (closer == '}') {
            in.skipBlanks();
        }
        in.expect(closer, Problem.UNCLOSED_NUMBER);
        return closer == '}' ? backreference(number) : new Node.Call(groups.refer(number, in.position), List.of());
    }

    private Node afterK() {
        char closer = ReferenceParser.closerOf(in.peek());
        if (closer == 0) {
            throw in.error(Problem.MALFORMED_K);
        }
        in.take();
        return new Node.Backreference(references.named(closer), in.folding());
    }

    private Node backreference(int number) {
        if (number == 0) {
            throw in.error(Problem.NO_SUCH_GROUP);
        }
        return new Node.Backreference(groups.refer(number, in.position), in.folding());
    }
}
