package zvalbook.library.ini;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.heap.Value;
import zvalbook.library.ini.IniToken.Kind;
import zvalbook.library.runtime.IniListing;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.Conversion;
import zvalbook.vm.ProcessEnvironment;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Reads the statements of an ini file, and works out each value from its constants, variables and operators. */
final class IniParser {
    /** PHP's parser has a stack of this size. */
    private static final int DEEPEST = 10_000;

    private static final Pattern LEADING_INTEGER = Pattern.compile("\\s*+([-+]?)0*(\\d{1,20})");

    /** The first mistake ends the reading. */
    static final class IniSyntaxError extends Exception {
        private static final long serialVersionUID = 1;

        IniSyntaxError(String message) {
            super(message, null, false, false);
        }
    }

    private final Call call;
    private final IniScanner scanner;
    private final IniEntries entries;
    private IniToken token;
    private int depth;

    IniParser(Call call, IniScanner scanner, IniEntries entries) {
        this.call = call;
        this.scanner = scanner;
        this.entries = entries;
        token = scanner.next();
    }

    void parse() throws IniSyntaxError {
        while (token.kind() != Kind.END) {
            switch (token.kind()) {
                case TC_SECTION -> {
                    advance();
                    String name = text(false).text();
                    expect(']', "']'");
                    entries.startSection(name);
                }
                case TC_OFFSET -> {
                    String name = advance().text();
                    String offset = text(true).text();
                    expect(']', "']'");
                    expect('=', "'='");
                    entries.putElement(name, offset, value());
                }
                case TC_LABEL -> {
                    String name = advance().text();
                    if (accept('=')) {
                        entries.put(name, value());
                    }
                }
                case END_OF_LINE -> advance();
                default -> throw unexpected("");
            }
        }
    }

    private IniToken value() throws IniSyntaxError {
        return switch (token.kind()) {
            case BOOL_TRUE, BOOL_FALSE, NULL_NULL, END_OF_LINE -> advance();
            default -> expression();
        };
    }

    /** The three binary operators have one precedence. */
    private IniToken expression() throws IniSyntaxError {
        IniToken result = operand();
        while (token.is('|') || token.is('&') || token.is('^')) {
            IniToken operator = advance();
            int left = integerOf(result);
            int right = integerOf(operand());
            result = number(operator.is('|') ? left | right : operator.is('&') ? left & right : left ^ right);
        }
        return result;
    }

    private IniToken operand() throws IniSyntaxError {
        descend();
        IniToken result;
        if (accept('~')) {
            result = number(~integerOf(operand()));
        } else if (accept('!')) {
            result = number(integerOf(operand()) == 0 ? 1 : 0);
        } else if (accept('(')) {
            result = expression();
            expect(')', "'^' or '|' or '&' or ')'");
        } else if (startsPiece()) {
            result = text(true);
        } else {
            throw unexpected("");
        }
        depth--;
        return result;
    }

    private boolean startsPiece() {
        return switch (token.kind()) {
            case TC_DOLLAR_CURLY, TC_CONSTANT, TC_RAW, TC_NUMBER, TC_STRING, TC_WHITESPACE -> true;
            default -> token.is('"');
        };
    }

    /** Any number of pieces, joined. The whole has the kind of the first. */
    private IniToken text(boolean expandsConstants) throws IniSyntaxError {
        StringBuilder text = new StringBuilder();
        Kind kind = token.kind();
        while (startsPiece()) {
            IniToken piece = advance();
            text.append(
                    switch (piece.kind()) {
                        case TC_DOLLAR_CURLY -> variable();
                        case PUNCTUATION -> quoted();
                        case TC_CONSTANT -> expandsConstants ? constant(piece.text()) : piece.text();
                        default -> piece.text();
                    });
            StringBlocks.requireRoom(call.heap(), text.length());
        }
        return new IniToken(kind, text.toString());
    }

    private String quoted() throws IniSyntaxError {
        StringBuilder text = new StringBuilder();
        while (token.kind() == Kind.TC_QUOTED_STRING || token.kind() == Kind.TC_DOLLAR_CURLY) {
            IniToken piece = advance();
            text.append(piece.kind() == Kind.TC_DOLLAR_CURLY ? variable() : piece.text());
        }
        expect('"', "TC_DOLLAR_CURLY or TC_QUOTED_STRING or '\"'");
        return text.toString();
    }

    /** What PHP was configured with comes first, then the environment, then the fallback. */
    private String variable() throws IniSyntaxError {
        if (token.kind() != Kind.TC_VARNAME) {
            throw unexpected("TC_VARNAME");
        }
        String name = advance().text();
        String fallback = "";
        if (token.kind() == Kind.TC_FALLBACK) {
            advance();
            descend();
            fallback = text(true).text();
            depth--;
            expect('}', "'}'");
        } else {
            expect('}', "TC_FALLBACK or '}'");
        }
        String value = IniListing.CONFIGURED.getOrDefault(
                name, ProcessEnvironment.of(call.vm()).get(name));
        return value == null ? fallback : value;
    }

    private String constant(String name) {
        Value value = call.vm().constants().find(name);
        if (value == null) {
            return name;
        }
        try (ValueScope scope = call.scope()) {
            return scope.hold(Conversion.toString(call, value)).toString();
        }
    }

    private static IniToken number(int value) {
        return new IniToken(Kind.TC_NUMBER, Integer.toString(value));
    }

    /** As C's atoi(): the low half of the nearest long. */
    private static int integerOf(IniToken operand) {
        Matcher digits = LEADING_INTEGER.matcher(operand.text());
        if (!digits.lookingAt()) {
            return 0;
        }
        return new BigInteger(digits.group(1) + digits.group(2))
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .max(BigInteger.valueOf(Long.MIN_VALUE))
                .intValue();
    }

    private void descend() throws IniSyntaxError {
        if (++depth > DEEPEST) {
            throw new IniSyntaxError("memory exhausted");
        }
    }

    private IniToken advance() {
        call.pollInterrupt();
        IniToken current = token;
        token = scanner.next();
        return current;
    }

    private boolean accept(char mark) {
        boolean found = token.is(mark);
        if (found) {
            advance();
        }
        return found;
    }

    private void expect(char mark, String expected) throws IniSyntaxError {
        if (!accept(mark)) {
            throw unexpected(expected);
        }
    }

    private IniSyntaxError unexpected(String expected) {
        return new IniSyntaxError(
                "syntax error, unexpected " + token.describe() + (expected.isEmpty() ? "" : ", expecting " + expected));
    }
}
