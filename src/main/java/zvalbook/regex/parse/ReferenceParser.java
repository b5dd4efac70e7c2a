package zvalbook.regex.parse;

import java.util.ArrayList;
import java.util.List;
import zvalbook.regex.unicode.UnicodeData;

/** Reads the names and numbers by which a pattern refers to its groups. */
final class ReferenceParser {
    private static final int LONGEST_NAME = 128;

    private final Cursor in;
    private final GroupTable groups;

    ReferenceParser(Cursor in, GroupTable groups) {
        this.in = in;
        this.groups = groups;
    }

    /** The character that closes a name which this one opens, or 0. */
    static char closerOf(int opener) {
        return switch (opener) {
            case '<' -> '>';
            case '{' -> '}';
            case '\'' -> '\'';
            default -> 0;
        };
    }

    boolean seesNumber() {
        return Cursor.isDigit(in.peek(in.peek() == '+' || in.peek() == '-' ? 1 : 0));
    }

    /** A group's number. With a sign, it counts from the groups that have been opened so far. */
    int number() {
        int sign = Cursor.isDigit(in.peek()) ? 0 : in.take();
        int highest = GroupTable.HIGHEST_NUMBER - (sign == '+' ? groups.latest() : 0);
        int value = in.number(highest);
        if (value > highest) {
            throw in.error(Problem.GROUP_NUMBER_TOO_BIG);
        }
        if (sign == 0) {
            return value;
        }
        if (value == 0) {
            throw in.error(Problem.RELATIVE_ZERO);
        }
        if (sign == '-' && value > groups.latest()) {
            throw in.error(Problem.NO_SUCH_GROUP);
        }
        return sign == '+' ? groups.latest() + value : groups.latest() + 1 - value;
    }

    /** A name and the character that closes it. */
    GroupReference named(char closer) {
        if (closer == '}') {
            in.skipBlanks();
        }
        int start = in.position;
        return groups.refer(name(closer), start);
    }

    String name(char closer) {
        String name = name();
        if (closer == '}') {
            in.skipBlanks();
        }
        in.expect(closer, Problem.UNCLOSED_NAME);
        return name;
    }

    String name() {
        int start = in.position;
        if (isDigit(in.peekCharacter())) {
            throw in.errorAfterNext(Problem.NAME_STARTS_WITH_DIGIT);
        }
        while (in.peek() == '_' || isLetter(in.peekCharacter()) || isDigit(in.peekCharacter())) {
            in.take();
        }
        if (in.position == start || in.position - start > LONGEST_NAME) {
            throw in.error(in.position == start ? Problem.NAME_EXPECTED : Problem.NAME_TOO_LONG);
        }
        return in.since(start);
    }

    /** A list such as {@code (1,-2,<name>)}. */
    List<GroupReference> list() {
        in.expect('(', Problem.GROUP_LIST_EXPECTED);
        List<GroupReference> list = new ArrayList<>();
        do {
            int start = in.position;
            if (seesNumber()) {
                int number = number();
                if (number == 0) {
                    throw in.error(Problem.NO_SUCH_GROUP);
                }
                list.add(groups.refer(number, start));
            } else if (in.peek() == '<' || in.peek() == '\'') {
                list.add(named(closerOf(in.take())));
            } else {
                throw in.error(Problem.GROUP_EXPECTED);
            }
        } while (in.skip(','));
        in.expect(')', Problem.UNCLOSED_CONDITION);
        return list;
    }

    private boolean isLetter(int c) {
        return c < 0x80
                ? Cursor.isLetter(c)
                : in.has(Flag.UTF) && UnicodeData.get("l").contains(c);
    }

    private boolean isDigit(int c) {
        return c < 0x80
                ? Cursor.isDigit(c)
                : in.has(Flag.UTF) && UnicodeData.get("nd").contains(c);
    }
}
