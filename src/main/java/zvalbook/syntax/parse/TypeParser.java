package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Construct;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.TypeNode;
import zvalbook.syntax.lex.TokenKind;

/** Parses declared types. {@code static} is one only where it could not be a modifier. */
final class TypeParser {
    private static final Set<String> WIDE_OR_EMPTY = Set.of("mixed", "static", "never", "null", "true", "false");

    private final TokenCursor tokens;

    TypeParser(TokenCursor tokens) {
        this.tokens = tokens;
    }

    /** The type of a parameter or property, if it has one. */
    @Nullable
    TypeNode optionalType() {
        return atType(false) ? type(false) : null;
    }

    /** The {@code : type} of a function or enum, if it has one. */
    @Nullable
    TypeNode optionalTypeAfterColon() {
        return tokens.accept(TokenKind.COLON) ? type(true) : null;
    }

    boolean atType(boolean allowStatic) {
        return switch (tokens.peek()) {
            case QUESTION, OPEN_PAREN, ARRAY, CALLABLE -> true;
            case STATIC -> allowStatic;
            default -> tokens.peek().isName();
        };
    }

    TypeNode type(boolean allowStatic) {
        if (tokens.accept(TokenKind.QUESTION)) {
            TypeNode inner = single(allowStatic);
            tokens.noteIf(isNullOrFalse(inner), Construct.SINGLE_VALUE_TYPE);
            return new TypeNode.NullableType(inner, inner.line());
        }
        TypeNode first = unionMember(allowStatic);
        if (!(first instanceof TypeNode.Intersection) && !tokens.at(TokenKind.BAR)) {
            tokens.noteIf(isNullOrFalse(first), Construct.SINGLE_VALUE_TYPE);
            return tokens.at(TokenKind.AMPERSAND) ? intersection(first, allowStatic) : first;
        }
        tokens.note(Construct.COMPOUND_TYPE);
        List<TypeNode> members = new ArrayList<>();
        members.add(first);
        tokens.expect(TokenKind.BAR);
        do {
            members.add(unionMember(allowStatic));
        } while (tokens.accept(TokenKind.BAR));
        return new TypeNode.Union(members, first.line());
    }

    private static boolean isNullOrFalse(TypeNode type) {
        return type instanceof TypeNode.Named named
                && (named.name().text().equalsIgnoreCase("null")
                        || named.name().text().equalsIgnoreCase("false"));
    }

    private TypeNode unionMember(boolean allowStatic) {
        if (!tokens.accept(TokenKind.OPEN_PAREN)) {
            return single(allowStatic);
        }
        TypeNode intersection = intersection(single(allowStatic), allowStatic);
        tokens.expectListing(TokenKind.CLOSE_PAREN, TokenKind.AMPERSAND, TokenKind.CLOSE_PAREN);
        tokens.note(Construct.INTERSECTION_IN_UNION);
        return intersection;
    }

    private TypeNode intersection(TypeNode first, boolean allowStatic) {
        List<TypeNode> members = new ArrayList<>();
        members.add(first);
        tokens.expect(TokenKind.AMPERSAND);
        tokens.note(Construct.COMPOUND_TYPE);
        tokens.note(Construct.INTERSECTION_TYPE);
        do {
            members.add(single(allowStatic));
        } while (tokens.accept(TokenKind.AMPERSAND));
        return new TypeNode.Intersection(members, first.line());
    }

    private TypeNode single(boolean allowStatic) {
        TokenKind kind = tokens.peek();
        String word = tokens.token().text().toLowerCase(Locale.ROOT);
        tokens.noteIf(WIDE_OR_EMPTY.contains(word), Construct.WIDE_OR_EMPTY_TYPE);
        tokens.noteIf(word.equals("never"), Construct.NEVER_TYPE);
        tokens.noteIf(word.equals("true"), Construct.SINGLE_VALUE_TYPE);
        if (kind == TokenKind.ARRAY || kind == TokenKind.CALLABLE || (kind == TokenKind.STATIC && allowStatic)) {
            return new TypeNode.Keyword(kind.label(), tokens.advanceToLine());
        }
        Name name = tokens.name();
        return new TypeNode.Named(name, name.line());
    }
}
