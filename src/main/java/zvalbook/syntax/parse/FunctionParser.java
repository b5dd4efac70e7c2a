package zvalbook.syntax.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.PropertyHook;
import zvalbook.syntax.ast.Signature;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.TypeNode;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses everything that has parameters: functions, methods, closures, arrow functions and property hooks. */
final class FunctionParser {
    /** A signature as far as the source spells it out, before the body shows whether it is a generator's. */
    private record Header(
            List<AttributeGroup> attributes,
            boolean returnsRef,
            @Nullable String docComment,
            List<Param> params) {}

    private final Parser parser;
    private final TokenCursor tokens;

    /** For each body being parsed, innermost first, whether it has yielded. */
    private final Deque<Boolean> yields = new ArrayDeque<>();

    FunctionParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    void markGenerator() {
        if (yields.poll() != null) {
            yields.push(true);
        }
    }

    private void beginBody() {
        yields.push(false);
    }

    private Signature endBody(Header header, @Nullable TypeNode returnType) {
        return new Signature(
                header.attributes(),
                header.returnsRef(),
                header.params(),
                returnType,
                yields.pop(),
                header.docComment());
    }

    /** What starts with {@code function} where a declaration may stand: a FunctionDecl if it has a name, or a Closure. */
    Node declarationOrClosure(List<AttributeGroup> attributes) {
        int line = tokens.advance().line();
        boolean returnsRef = tokens.acceptAmpersand();
        if (!tokens.at(TokenKind.IDENTIFIER) && !tokens.at(TokenKind.READONLY)) {
            return longClosure(header(attributes, returnsRef), false, line);
        }
        String name = tokens.advance().text();
        Header header = header(attributes, returnsRef);
        TypeNode returnType = parser.types.optionalTypeAfterColon();
        beginBody();
        Stmt.Block body = parser.statements.block();
        return new Stmt.FunctionDecl(name, endBody(header, returnType), body, line, tokens.line());
    }

    Member method(List<AttributeGroup> attributes, Modifiers modifiers) {
        int line = tokens.advance().line();
        boolean returnsRef = tokens.acceptAmpersand();
        String name = tokens.memberName().text();
        tokens.noteIf(
                modifiers.has(Modifiers.ABSTRACT) && modifiers.has(Modifiers.PRIVATE),
                Construct.ABSTRACT_PRIVATE_METHOD);
        Header header = header(attributes, returnsRef);
        TypeNode returnType = parser.types.optionalTypeAfterColon();
        beginBody();
        Stmt.Block body = null;
        if (tokens.at(TokenKind.OPEN_BRACE)) {
            body = parser.statements.block();
        } else {
            tokens.expectListing(TokenKind.SEMICOLON, TokenKind.SEMICOLON, TokenKind.OPEN_BRACE);
        }
        return new Member.Method(name, modifiers, endBody(header, returnType), body, line, tokens.line());
    }

    /** A closure or arrow function, static or not. */
    Expr closure(List<AttributeGroup> attributes) {
        boolean isStatic = tokens.accept(TokenKind.STATIC);
        boolean isArrow = tokens.at(TokenKind.FN);
        if (!isArrow && !tokens.at(TokenKind.FUNCTION)) {
            throw isStatic
                    ? tokens.unexpected(TokenKind.FUNCTION, TokenKind.FN)
                    : tokens.unexpected(TokenKind.FUNCTION, TokenKind.FN, TokenKind.STATIC, TokenKind.ATTRIBUTE);
        }
        int line = tokens.advanceToLine();
        Header header = header(attributes, tokens.acceptAmpersand());
        return isArrow ? arrowFunction(header, isStatic, line) : longClosure(header, isStatic, line);
    }

    private Expr longClosure(Header header, boolean isStatic, int line) {
        List<Expr.ClosureUse> uses = tokens.accept(TokenKind.USE) ? closureUses() : List.of();
        TypeNode returnType = parser.types.optionalTypeAfterColon();
        beginBody();
        Stmt.Block body = parser.statements.block();
        return new Expr.Closure(endBody(header, returnType), isStatic, uses, body, line, tokens.line());
    }

    private Expr arrowFunction(Header header, boolean isStatic, int line) {
        TypeNode returnType = parser.types.optionalTypeAfterColon();
        tokens.expect(TokenKind.DOUBLE_ARROW);
        beginBody();
        Expr body = parser.expressions.expression();
        return new Expr.ArrowFunction(endBody(header, returnType), isStatic, body, false, line, tokens.line());
    }

    private List<Expr.ClosureUse> closureUses() {
        tokens.expect(TokenKind.OPEN_PAREN);
        List<Expr.ClosureUse> uses = new ArrayList<>();
        do {
            boolean byRef = tokens.acceptAmpersand();
            if (!byRef && !tokens.at(TokenKind.VARIABLE)) {
                if (uses.isEmpty()) {
                    throw tokens.unexpected(
                            TokenKind.VARIABLE, TokenKind.AMPERSAND_BEFORE_VARIABLE, TokenKind.AMPERSAND);
                }
                tokens.note(Construct.TRAILING_PARAMETER_COMMA);
                break;
            }
            Token variable = tokens.expect(TokenKind.VARIABLE);
            uses.add(new Expr.ClosureUse(variable.value(), byRef, variable.line()));
        } while (tokens.accept(TokenKind.COMMA));
        tokens.expect(TokenKind.CLOSE_PAREN);
        return uses;
    }

    private Header header(List<AttributeGroup> attributes, boolean returnsRef) {
        String docComment = tokens.takeDocComment();
        return new Header(attributes, returnsRef, docComment, parameters());
    }

    private List<Param> parameters() {
        tokens.expect(TokenKind.OPEN_PAREN);
        List<Param> params = new ArrayList<>();
        while (!tokens.at(TokenKind.CLOSE_PAREN)) {
            params.add(parameter());
            if (!tokens.accept(TokenKind.COMMA)) {
                break;
            }
            tokens.noteIf(tokens.at(TokenKind.CLOSE_PAREN), Construct.TRAILING_PARAMETER_COMMA);
        }
        tokens.expect(TokenKind.CLOSE_PAREN);
        return params;
    }

    private Param parameter() {
        List<AttributeGroup> attributes = parser.lists.attributes();
        Modifiers modifiers = ModifierRules.PARAMETER.check(ModifierRules.read(tokens), tokens);
        tokens.noteIf(!modifiers.isEmpty(), Construct.PROMOTION);
        TypeNode type = parser.types.optionalType();
        boolean byRef = tokens.accept(TokenKind.AMPERSAND_BEFORE_VARIABLE);
        boolean variadic = tokens.accept(TokenKind.ELLIPSIS);
        Token name = tokens.expect(TokenKind.VARIABLE);
        String docComment = tokens.takeDocComment();
        Expr defaultValue = tokens.accept(TokenKind.ASSIGN) ? parser.expressions.initializer() : null;
        List<PropertyHook> hooks = optionalHooks();
        int line = type == null ? name.line() : type.line();
        return new Param(
                attributes, modifiers, type, byRef, variadic, name.value(), defaultValue, hooks, docComment, line);
    }

    /** The hooks in braces after a property or parameter, or null without braces. */
    @Nullable
    List<PropertyHook> optionalHooks() {
        if (!tokens.accept(TokenKind.OPEN_BRACE)) {
            return null;
        }
        tokens.note(Construct.PROPERTY_HOOK);
        tokens.enter();
        List<PropertyHook> hooks = new ArrayList<>();
        while (!tokens.accept(TokenKind.CLOSE_BRACE)) {
            hooks.add(hook());
        }
        tokens.leave();
        return hooks;
    }

    private PropertyHook hook() {
        List<AttributeGroup> attributes = parser.lists.attributes();
        Modifiers modifiers = ModifierRules.HOOK.check(ModifierRules.read(tokens), tokens);
        boolean returnsRef = tokens.acceptAmpersand();
        Token name = tokens.expect(TokenKind.IDENTIFIER);
        String docComment = tokens.takeDocComment();
        boolean hasParameters = tokens.at(TokenKind.OPEN_PAREN);
        Header header = new Header(attributes, returnsRef, docComment, hasParameters ? parameters() : List.of());
        beginBody();
        Stmt.Block body = null;
        Expr shortBody = null;
        if (tokens.at(TokenKind.OPEN_BRACE)) {
            body = parser.statements.block();
        } else if (tokens.accept(TokenKind.DOUBLE_ARROW)) {
            shortBody = parser.expressions.expression();
            tokens.require(TokenKind.SEMICOLON);
        } else {
            tokens.expectListing(
                    TokenKind.SEMICOLON, TokenKind.DOUBLE_ARROW, TokenKind.SEMICOLON, TokenKind.OPEN_BRACE);
        }
        Signature signature = endBody(header, null);
        return new PropertyHook(
                name.text(), modifiers, signature, hasParameters, body, shortBody, name.line(), tokens.line());
    }
}
