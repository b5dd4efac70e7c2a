package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code #[A, B(1)]}. */
public record AttributeGroup(List<Attribute> attributes) {
    /** One attribute; its arguments are null when it has no parentheses. */
    public record Attribute(Name name, @Nullable Arguments arguments, int line) implements Node {}
}
