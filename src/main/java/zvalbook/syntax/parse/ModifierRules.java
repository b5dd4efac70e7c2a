package zvalbook.syntax.parse;

import java.util.ArrayList;
import java.util.List;
import zvalbook.syntax.Construct;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.lex.TokenKind;

/** Which modifiers go on what, and with which others. PHP checks this while parsing, and throws CompileError. */
public enum ModifierRules {
    CLASS("class", Modifiers.ABSTRACT | Modifiers.FINAL | Modifiers.READONLY),
    ANONYMOUS_CLASS("anonymous class", Modifiers.READONLY),
    METHOD("method", Modifiers.VISIBILITY | Modifiers.STATIC | Modifiers.ABSTRACT | Modifiers.FINAL),
    CONSTANT("class constant", Modifiers.VISIBILITY | Modifiers.FINAL),
    PROPERTY("property", ~0),
    PARAMETER("parameter", ~(Modifiers.STATIC | Modifiers.ABSTRACT)),
    HOOK("property hook", Modifiers.FINAL);

    private final String target;
    private final int allowed;

    ModifierRules(String target, int allowed) {
        this.target = target;
        this.allowed = allowed;
    }

    static boolean isModifier(TokenKind kind) {
        return bit(kind) != 0;
    }

    static boolean isForClass(TokenKind kind) {
        return (bit(kind) & CLASS.allowed) != 0;
    }

    /** Consumes a member's modifiers, which cannot be checked until what follows says what they are on. */
    static List<TokenKind> read(TokenCursor tokens) {
        List<TokenKind> written = new ArrayList<>();
        while (isModifier(tokens.peek())) {
            written.add(tokens.advance().kind());
        }
        return written;
    }

    Modifiers check(List<TokenKind> written, TokenCursor tokens) {
        Modifiers modifiers = Modifiers.NONE;
        for (TokenKind kind : written) {
            modifiers = add(modifiers, kind, tokens);
        }
        return modifiers;
    }

    Modifiers add(Modifiers earlier, TokenKind kind, TokenCursor tokens) {
        int bit = bit(kind);
        tokens.noteIf((bit & (Modifiers.READONLY | Modifiers.SET_VISIBILITY)) != 0, Construct.RESTRICTED_PROPERTY);
        tokens.noteIf(
                bit == Modifiers.READONLY && (this == CLASS || this == ANONYMOUS_CLASS), Construct.READONLY_CLASS);
        tokens.noteIf((bit & Modifiers.SET_VISIBILITY) != 0, Construct.ASYMMETRIC_VISIBILITY);
        Modifiers all = new Modifiers(earlier.bits() | bit);
        String problem;
        if ((bit & allowed) == 0) {
            String article = this == ANONYMOUS_CLASS ? "an " : "a ";
            problem = "Cannot use the " + kind.label() + " modifier on " + article + target;
        } else if (repeats(earlier, bit, Modifiers.VISIBILITY) || repeats(earlier, bit, Modifiers.SET_VISIBILITY)) {
            problem = "Multiple access type modifiers are not allowed";
        } else if (earlier.has(bit)) {
            problem = "Multiple " + kind.label() + " modifiers are not allowed";
        } else if (all.has(Modifiers.ABSTRACT) && all.has(Modifiers.FINAL)) {
            problem = "Cannot use the final modifier on an abstract " + target;
        } else {
            return all;
        }
        throw tokens.error(SyntaxError.Kind.COMPILE_ERROR, problem);
    }

    private static boolean repeats(Modifiers earlier, int bit, int group) {
        return earlier.has(group) && (bit & group) != 0;
    }

    /** The modifier that a keyword stands for, or 0. */
    public static int bit(TokenKind kind) {
        return switch (kind) {
            case PUBLIC -> Modifiers.PUBLIC;
            case PROTECTED -> Modifiers.PROTECTED;
            case PRIVATE -> Modifiers.PRIVATE;
            case PUBLIC_SET -> Modifiers.PUBLIC_SET;
            case PROTECTED_SET -> Modifiers.PROTECTED_SET;
            case PRIVATE_SET -> Modifiers.PRIVATE_SET;
            case STATIC -> Modifiers.STATIC;
            case ABSTRACT -> Modifiers.ABSTRACT;
            case FINAL -> Modifiers.FINAL;
            case READONLY -> Modifiers.READONLY;
            default -> 0;
        };
    }
}
