package zvalbook.regex.parse;

import zvalbook.regex.unicode.CodePointSet;

/** Reads Perl's extended class, such as {@code (?[ [a-z] - [aeiou] ])}. */
final class SetExpressionParser {
    private static final int DEEPEST = 15;
    private static final String OPERATORS = "&|+-^";

    private final Cursor in;
    private final CharacterClassParser classes;
    private int depth;

    SetExpressionParser(Cursor in) {
        this.in = in;
        classes = new CharacterClassParser(in);
    }

    /** The opening {@code (?[} has been taken. */
    CodePointSet parse() {
        CodePointSet set = expressionUntil(']');
        in.expect(')', Problem.SET_UNCLOSED);
        return set;
    }

    private CodePointSet expressionUntil(char closer) {
        if (++depth > DEEPEST) {
            throw Problem.SET_NESTED_TOO_DEEPLY.at(in.position - 1);
        }
        if (peek() == closer) {
            throw in.errorAfterNext(Problem.SET_EMPTY);
        }
        CodePointSet set = intersection(closer);
        while (OPERATORS.indexOf(peek()) >= 0) {
            int operator = in.take();
            CodePointSet right = intersection(closer);
            set = switch (operator) {
                case '-' -> set.minus(right);
                case '^' -> set.symmetricDifference(right);
                default -> set.union(right);
            };
        }
        if (!in.skip(closer)) {
            throw missingOperator(closer);
        }
        depth--;
        return set;
    }

    private PatternSyntaxError missingOperator(char closer) {
        int c = peek();
        if (c == '!' || c == '(' || (c == '[' && !in.sees("[:"))) {
            return in.errorAfterNext(Problem.SET_OPERAND_UNEXPECTED);
        }
        operand(closer);
        return in.error(Problem.SET_OPERAND_UNEXPECTED);
    }

    private CodePointSet intersection(char closer) {
        CodePointSet set = operand(closer);
        while (peek() == '&') {
            in.take();
            set = set.intersection(operand(closer));
        }
        return set;
    }

    private CodePointSet operand(char closer) {
        boolean negated = false;
        for (; peek() == '!'; in.take()) {
            negated = !negated;
        }
        int c = in.take();
        if (in.quoting && c != Cursor.END) {
            throw in.error(Problem.SET_CHARACTER_UNEXPECTED);
        }
        CodePointSet set =
                switch (c) {
                    case '(' -> expressionUntil(')');
                    case '[' -> classes.posixLength() > 0 ? classes.posix() : classes.bracketed(true);
                    case '\\' -> escape();
                    default -> throw notAnOperand(c, closer);
                };
        return negated ? set.complement() : set;
    }

    private CodePointSet escape() {
        CharacterClassParser.Member member = classes.escape();
        return member.set() != null ? member.set() : in.folding().close(CodePointSet.of(member.character()));
    }

    private PatternSyntaxError notAnOperand(int c, char closer) {
        if (c == closer) {
            return in.error(Problem.SET_OPERAND_EXPECTED);
        }
        return switch (c) {
            case Cursor.END -> in.error(Problem.UNCLOSED_CLASS);
            case ']' -> Problem.UNCLOSED_GROUP.at(in.position - 1);
            case ')' -> in.error(Problem.UNOPENED_GROUP);
            default ->
                in.error(
                        OPERATORS.indexOf(c) >= 0 ? Problem.SET_OPERATOR_UNEXPECTED : Problem.SET_CHARACTER_UNEXPECTED);
        };
    }

    private int peek() {
        classes.skipIgnored(true);
        return in.quoting ? 0 : in.peek();
    }
}
