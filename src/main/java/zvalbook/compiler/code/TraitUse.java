package zvalbook.compiler.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.Modifiers;

/** The traits of one class, and the rules in the braces after them. Class names are resolved. */
public record TraitUse(List<String> names, List<Precedence> precedences, List<Alias> aliases) {
    /** {@code trait::method insteadof A, B;}. */
    public record Precedence(String trait, String method, List<String> insteadOf) {}

    /** {@code trait::method as modifiers alias;}. */
    public record Alias(
            @Nullable String trait,
            String method,
            Modifiers modifiers,
            @Nullable String alias) {}
}
