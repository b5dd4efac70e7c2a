package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.AttributeGroup;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.PropertyHook;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.TypeNode;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/** Parses classes, interfaces, traits and enums, with their members. */
final class ClassParser {
    /** What stands before the {@code extends} of a declaration. */
    private record Header(
            List<AttributeGroup> attributes,
            Modifiers modifiers,
            Stmt.ClassKind kind,
            @Nullable String name,
            int line) {}

    private final Parser parser;
    private final TokenCursor tokens;

    ClassParser(Parser parser, TokenCursor tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Stmt declaration(List<AttributeGroup> attributes) {
        Stmt.ClassKind kind =
                switch (tokens.peek()) {
                    case INTERFACE -> Stmt.ClassKind.INTERFACE;
                    case TRAIT -> Stmt.ClassKind.TRAIT;
                    case ENUM -> Stmt.ClassKind.ENUM;
                    default -> Stmt.ClassKind.CLASS;
                };
        Modifiers modifiers = kind == Stmt.ClassKind.CLASS ? classModifiers(ModifierRules.CLASS) : Modifiers.NONE;
        int line = tokens.advance().line();
        String name = tokens.expect(TokenKind.IDENTIFIER).text();
        return rest(new Header(attributes, modifiers, kind, name, line));
    }

    /** What follows {@code new}. */
    Expr anonymousClass() {
        List<AttributeGroup> attributes = parser.lists.attributes();
        Modifiers modifiers = classModifiers(ModifierRules.ANONYMOUS_CLASS);
        int line = tokens.advance().line();
        Arguments arguments = parser.lists.optionalArguments();
        Stmt.ClassDecl declaration = rest(new Header(attributes, modifiers, Stmt.ClassKind.CLASS, null, line));
        return new Expr.NewAnonymous(declaration, arguments, line);
    }

    /** Consumes modifiers up to the keyword {@code class}. */
    private Modifiers classModifiers(ModifierRules rules) {
        Modifiers modifiers = Modifiers.NONE;
        while (ModifierRules.isForClass(tokens.peek())) {
            modifiers = rules.add(modifiers, tokens.advance().kind(), tokens);
        }
        if (!tokens.at(TokenKind.CLASS)) {
            throw rules == ModifierRules.CLASS
                    ? tokens.unexpected(TokenKind.ABSTRACT, TokenKind.FINAL, TokenKind.READONLY, TokenKind.CLASS)
                    : tokens.unexpected(TokenKind.CLASS);
        }
        return modifiers;
    }

    private Stmt.ClassDecl rest(Header header) {
        Stmt.ClassKind kind = header.kind();
        tokens.noteIf(kind == Stmt.ClassKind.ENUM, Construct.ENUM);
        TypeNode backingType = kind == Stmt.ClassKind.ENUM ? parser.types.optionalTypeAfterColon() : null;
        Name parent = kind == Stmt.ClassKind.CLASS && tokens.accept(TokenKind.EXTENDS) ? tokens.className() : null;
        TokenKind beforeInterfaces = kind == Stmt.ClassKind.INTERFACE ? TokenKind.EXTENDS : TokenKind.IMPLEMENTS;
        boolean hasInterfaces = kind != Stmt.ClassKind.TRAIT && tokens.accept(beforeInterfaces);
        List<Name> interfaces = hasInterfaces ? tokens.classNames(TokenKind.COMMA) : List.of();
        String docComment = tokens.takeDocComment();
        tokens.expect(TokenKind.OPEN_BRACE);
        List<Member> members = new ArrayList<>();
        while (!tokens.accept(TokenKind.CLOSE_BRACE)) {
            Member member = tokens.accept(TokenKind.USE) ? traitUse() : member();
            tokens.noteIf(kind == Stmt.ClassKind.TRAIT && member instanceof Member.Constants, Construct.TRAIT_CONSTANT);
            members.add(member);
        }
        tokens.noteIf(
                kind == Stmt.ClassKind.CLASS
                        && !parser.namespaces.isInNamedOne()
                        && hasMethod(members, header.name())
                        && !hasMethod(members, "__construct"),
                Construct.METHOD_NAMED_AS_CLASS);
        return new Stmt.ClassDecl(
                kind,
                header.name(),
                header.modifiers(),
                parent,
                interfaces,
                backingType,
                members,
                header.attributes(),
                docComment,
                header.line(),
                tokens.line());
    }

    private static boolean hasMethod(List<Member> members, @Nullable String name) {
        for (Member member : members) {
            if (member instanceof Member.Method method && method.name().equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    private Member member() {
        List<AttributeGroup> attributes = parser.lists.attributes();
        if (tokens.accept(TokenKind.CASE)) {
            return enumCase(attributes);
        }
        if (tokens.accept(TokenKind.VAR)) {
            return properties(attributes, new Modifiers(Modifiers.PUBLIC));
        }
        List<TokenKind> written = ModifierRules.read(tokens);
        if (tokens.at(TokenKind.FUNCTION)) {
            return parser.functions.method(attributes, ModifierRules.METHOD.check(written, tokens));
        }
        if (tokens.accept(TokenKind.CONST)) {
            return constants(attributes, ModifierRules.CONSTANT.check(written, tokens));
        }
        if (written.isEmpty()) {
            throw tokens.unexpected(TokenKind.FUNCTION);
        }
        return properties(attributes, ModifierRules.PROPERTY.check(written, tokens));
    }

    private Member enumCase(List<AttributeGroup> attributes) {
        String docComment = tokens.takeDocComment();
        Token name = tokens.memberName();
        Expr value = tokens.accept(TokenKind.ASSIGN) ? parser.expressions.expression() : null;
        tokens.expect(TokenKind.SEMICOLON);
        return new Member.EnumCase(attributes, name.text(), value, docComment, name.line());
    }

    private Member properties(List<AttributeGroup> attributes, Modifiers modifiers) {
        TypeNode type = parser.types.optionalType();
        List<Member.Property> properties = new ArrayList<>();
        List<PropertyHook> hooks;
        do {
            Token name = tokens.expect(TokenKind.VARIABLE);
            Expr defaultValue = tokens.accept(TokenKind.ASSIGN) ? parser.expressions.initializer() : null;
            String docComment = tokens.takeDocComment();
            // A property with hooks is declared alone, and takes no semicolon.
            hooks = properties.isEmpty() ? parser.functions.optionalHooks() : null;
            properties.add(new Member.Property(name.value(), defaultValue, hooks, docComment, name.line()));
        } while (hooks == null && tokens.continuesUntilSemicolon());
        int line = type == null ? properties.get(0).line() : type.line();
        return new Member.Properties(attributes, modifiers, type, properties, line);
    }

    private Member constants(List<AttributeGroup> attributes, Modifiers modifiers) {
        boolean untyped =
                tokens.peek().isMemberName() && (!parser.types.atType(true) || tokens.peekSecond() == TokenKind.ASSIGN);
        TypeNode type = untyped ? null : parser.types.type(true);
        List<Constant> constants = new ArrayList<>();
        do {
            constants.add(parser.statements.constant(tokens.memberName()));
        } while (tokens.continuesUntilSemicolon());
        tokens.noteIf(type != null, Construct.TYPED_CONSTANT);
        tokens.noteIf(modifiers.has(Modifiers.FINAL), Construct.FINAL_CONSTANT);
        return new Member.Constants(
                attributes, modifiers, type, constants, constants.get(0).line());
    }

    private Member traitUse() {
        List<Name> traits = tokens.classNames(TokenKind.COMMA);
        List<Member.TraitAdaptation> adaptations = new ArrayList<>();
        if (tokens.accept(TokenKind.OPEN_BRACE)) {
            while (!tokens.accept(TokenKind.CLOSE_BRACE)) {
                adaptations.add(traitAdaptation());
                tokens.expect(TokenKind.SEMICOLON);
            }
        } else {
            tokens.expectListing(TokenKind.SEMICOLON, TokenKind.COMMA, TokenKind.SEMICOLON, TokenKind.OPEN_BRACE);
        }
        return new Member.TraitUse(traits, adaptations, traits.get(0).line());
    }

    private Member.TraitAdaptation traitAdaptation() {
        int line = tokens.token().line();
        Name trait = null;
        boolean startsWithMethod = tokens.at(TokenKind.STATIC)
                ? tokens.peekSecond() != TokenKind.DOUBLE_COLON
                : tokens.at(TokenKind.IDENTIFIER) && tokens.peekSecond() == TokenKind.AS;
        if (tokens.atClassName() && !startsWithMethod) {
            trait = tokens.className();
            tokens.expect(TokenKind.DOUBLE_COLON);
        }
        String method = tokens.memberName().text();
        if (trait != null && tokens.accept(TokenKind.INSTEADOF)) {
            return new Member.TraitPrecedence(trait, method, tokens.classNames(TokenKind.COMMA), line);
        }
        tokens.expect(TokenKind.AS);
        if (!ModifierRules.isModifier(tokens.peek())) {
            return new Member.TraitAlias(
                    trait, method, Modifiers.NONE, tokens.memberName().text(), line);
        }
        TokenKind modifier = tokens.advance().kind();
        String alias = tokens.peek().isMemberName() ? tokens.memberName().text() : null;
        return new Member.TraitAlias(
                trait, method, ModifierRules.METHOD.add(Modifiers.NONE, modifier, tokens), alias, line);
    }
}
