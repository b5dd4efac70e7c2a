package zvalbook.compiler.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The attributes on one declaration, by their resolved names. Only those of #[Deprecated] and #[NoDiscard] have
 * arguments that the engine reads; each is kept as the expression that makes its object, borrowed from the VM.
 */
public record AttributeList(
        List<String> names,
        @Nullable Initializer deprecatedObject,
        @Nullable Initializer noDiscardObject) {
    public static final AttributeList NONE = new AttributeList(List.of(), null, null);

    public boolean has(String name) {
        for (String candidate : names) {
            if (candidate.equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    public boolean isDeprecated() {
        return has("Deprecated");
    }

    /** Whether a call to what carries them may have to warn. */
    public boolean watchCalls() {
        return isDeprecated() || has("NoDiscard");
    }
}
