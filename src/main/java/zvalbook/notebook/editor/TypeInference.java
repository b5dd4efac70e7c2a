package zvalbook.notebook.editor;

import static zvalbook.syntax.lex.TokenKind.AMPERSAND_BEFORE_VARIABLE;
import static zvalbook.syntax.lex.TokenKind.AS;
import static zvalbook.syntax.lex.TokenKind.ASSIGN;
import static zvalbook.syntax.lex.TokenKind.CATCH;
import static zvalbook.syntax.lex.TokenKind.CLOSE_PAREN;
import static zvalbook.syntax.lex.TokenKind.COMMA;
import static zvalbook.syntax.lex.TokenKind.DOUBLE_ARROW;
import static zvalbook.syntax.lex.TokenKind.DOUBLE_COLON;
import static zvalbook.syntax.lex.TokenKind.ELLIPSIS;
import static zvalbook.syntax.lex.TokenKind.GLOBAL;
import static zvalbook.syntax.lex.TokenKind.INSTANCEOF;
import static zvalbook.syntax.lex.TokenKind.INTEGER;
import static zvalbook.syntax.lex.TokenKind.NEW;
import static zvalbook.syntax.lex.TokenKind.QUOTED_STRING;
import static zvalbook.syntax.lex.TokenKind.SEMICOLON;
import static zvalbook.syntax.lex.TokenKind.STATIC;
import static zvalbook.syntax.lex.TokenKind.VARIABLE;

import java.util.List;
import java.util.Optional;
import zvalbook.heap.PhpArray;
import zvalbook.notebook.editor.CellDeclarations.FunctionBody;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.vm.Vm;

/**
 * Finds the class of an expression by reading back from its last token: from the values that are in memory, and
 * otherwise from declared types and the cell's own assignments. It runs no code.
 */
final class TypeInference {
    /** Bounds both the time and the depth of a search. */
    private static final int MAX_STEPS = 200;

    private final Vm vm;
    private final CodeTokens tokens;
    private final Definitions definitions;
    private final CellDeclarations cell;
    private int steps;

    TypeInference(Vm vm, CodeTokens tokens, Definitions definitions) {
        this.vm = vm;
        this.tokens = tokens;
        this.definitions = definitions;
        cell = definitions.cell();
    }

    /** What stands before the arrow or the colons of a member's name. */
    Receiver receiverOf(int member) {
        int last = member - 2;
        boolean namesClass = tokens.is(member - 1, DOUBLE_COLON)
                && !tokens.isMember(last)
                && (tokens.kind(last).isName() || tokens.is(last, STATIC));
        return namesClass ? classAt(last) : endingAt(last);
    }

    /** The member that a token names. With a parenthesis after it, that is a method. */
    Optional<Definition> memberAt(int at, Receiver receiver, boolean isCalled) {
        boolean isProperty = tokens.isArrow(at - 1) || tokens.is(at, VARIABLE);
        Kind kind = isCalled ? Kind.METHOD : isProperty ? Kind.PROPERTY : Kind.CONSTANT;
        return definitions.member(receiver.classes(), kind, tokens.value(at));
    }

    /** The class that a name stands for, which may be self, static or parent. */
    Receiver classAt(int name) {
        List<String> classes = cell.classesIn(name, name + 1);
        return classes.contains(Definition.STATIC) ? thisAt(name) : Receiver.of(classes);
    }

    Receiver endingAt(int last) {
        if (++steps > MAX_STEPS) {
            return Receiver.UNKNOWN;
        }
        if (tokens.isMember(last)) {
            return member(last, false);
        }
        return switch (tokens.kind(last)) {
            case VARIABLE -> variable(last);
            case CLOSE_PAREN -> parenthesis(last);
            case CLOSE_BRACKET -> element(last);
            case CLOSE_BRACE -> anonymousClass(last);
            default -> tokens.is(last - 1, NEW) ? classAt(last) : Receiver.UNKNOWN;
        };
    }

    private Receiver member(int name, boolean isCalled) {
        Receiver receiver = receiverOf(name);
        Receiver held = isCalled ? Receiver.UNKNOWN : propertyValue(name, receiver);
        Receiver declared = memberAt(name, receiver, isCalled)
                .map(member -> member.classes().contains(Definition.STATIC) ? receiver.classes() : member.classes())
                .map(Receiver::of)
                .orElse(Receiver.UNKNOWN);
        return held.classes().isEmpty() && declared.isKnown() ? declared : held;
    }

    private Receiver propertyValue(int name, Receiver receiver) {
        if (tokens.isArrow(name - 1)) {
            return receiver.follow(vm, "->" + tokens.text(name));
        }
        return tokens.is(name, VARIABLE) && !receiver.classes().isEmpty()
                ? Receiver.at(vm, receiver.classes().get(0) + "::" + tokens.text(name))
                : Receiver.UNKNOWN;
    }

    private Receiver parenthesis(int close) {
        int callee = tokens.openerOf(close) - 1;
        if (tokens.isMember(callee)) {
            return member(callee, true);
        }
        if (tokens.is(callee - 1, NEW)) {
            return classAt(callee);
        }
        if (tokens.kind(callee).isName()) {
            return definitions
                    .namedBy(callee, Kind.FUNCTION)
                    .map(function -> Receiver.of(function.classes()))
                    .orElse(Receiver.UNKNOWN);
        }
        boolean isCall = tokens.is(callee, VARIABLE, CLOSE_PAREN);
        return isCall ? Receiver.UNKNOWN : endingAt(close - 1);
    }

    private Receiver element(int close) {
        int open = tokens.openerOf(close);
        return close == open + 2 && tokens.is(open + 1, INTEGER, QUOTED_STRING)
                ? endingAt(open - 1).follow(vm, tokens.join(open, close + 1))
                : Receiver.UNKNOWN;
    }

    private Receiver anonymousClass(int close) {
        return cell.classAround(close).filter(body -> body.end() == close).isPresent()
                ? thisAt(close)
                : Receiver.UNKNOWN;
    }

    private Receiver thisAt(int at) {
        return cell.classAround(at)
                .map(body -> Receiver.of(body.definition().classes()))
                .orElse(Receiver.UNKNOWN);
    }

    private Receiver variable(int use) {
        return tokens.text(use).equals("$this") ? thisAt(use) : variableBefore(tokens.text(use), use);
    }

    /** The last thing that the code before a token says of a variable. */
    private Receiver variableBefore(String name, int use) {
        Optional<FunctionBody> scope = cell.functionAround(use);
        int first = scope.map(FunctionBody::parameters).orElse(0);
        for (int at = use - 1; at >= first; at--) {
            if (tokens.text(at).equals(name)
                    && !tokens.isMember(at)
                    && cell.functionAround(at).equals(scope)) {
                Optional<Receiver> bound =
                        scope.isPresent() && at < scope.get().body() ? inHead(at, scope.get()) : binding(at, use);
                if (bound.isPresent()) {
                    return scope.isPresent() ? bound.get() : preferValue(bound.get(), global(name));
                }
            }
        }
        if (scope.isEmpty()) {
            return global(name);
        }
        return scope.get().isArrow() ? outside(name, scope.get()) : Receiver.UNKNOWN;
    }

    private Receiver outside(String name, FunctionBody closure) {
        return ++steps > MAX_STEPS ? Receiver.UNKNOWN : variableBefore(name, closure.parameters() - 1);
    }

    /** A cell that has run before left a value, which says more, unless the code now gives another class. */
    private static Receiver preferValue(Receiver written, Receiver held) {
        return !written.isKnown() || (held.isKnown() && written.classes().equals(held.classes())) ? held : written;
    }

    private Receiver global(String name) {
        return Receiver.at(vm, name);
    }

    /** A parameter, or what a closure captures. */
    private Optional<Receiver> inHead(int variable, FunctionBody function) {
        if (variable > tokens.endOf(function.parameters())) {
            return Optional.of(outside(tokens.text(variable), function));
        }
        int start = function.parameters() + 1;
        while (tokens.find(start, COMMA) < variable) {
            start = tokens.find(start, COMMA) + 1;
        }
        return Optional.of(
                tokens.is(variable - 1, ELLIPSIS) ? Receiver.UNKNOWN : Receiver.of(cell.classesIn(start, variable)));
    }

    /** What this mention of a variable gives it or shows it to be, if anything. */
    private Optional<Receiver> binding(int variable, int use) {
        if (tokens.is(variable + 1, ASSIGN)) {
            int end = tokens.find(variable, SEMICOLON, COMMA);
            return end < use ? Optional.of(endingAt(end - 1)) : Optional.empty();
        }
        if (tokens.is(variable + 1, INSTANCEOF)) {
            return Optional.of(classAt(variable + 2));
        }
        if (tokens.is(variable - 1, GLOBAL)) {
            return Optional.of(global(tokens.text(variable)));
        }
        if (!tokens.is(variable + 1, CLOSE_PAREN)) {
            return Optional.empty();
        }
        int open = tokens.openerOf(variable + 1);
        if (tokens.is(open - 1, CATCH)) {
            return Optional.of(Receiver.of(cell.classesIn(open + 1, variable)));
        }
        int as = tokens.find(open + 1, AS);
        boolean isItem = as < variable && tokens.is(variable - 1, AS, DOUBLE_ARROW, AMPERSAND_BEFORE_VARIABLE);
        return isItem ? Optional.of(firstItemOf(endingAt(as - 1))) : Optional.empty();
    }

    private Receiver firstItemOf(Receiver list) {
        if (!(list.value() instanceof PhpArray array) || array.count() == 0) {
            return Receiver.UNKNOWN;
        }
        int first = array.firstFrom(0);
        String quote = array.nameAt(first) == null ? "" : "'";
        return list.follow(vm, "[" + quote + array.keyAt(first) + quote + "]");
    }
}
