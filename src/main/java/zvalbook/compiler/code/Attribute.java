package zvalbook.compiler.code;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One attribute on a declaration: a {@code zend_attribute}.
 *
 * @param name resolved
 * @param misuse the error that #[DelayedTargetValidation] has put off until the attribute is instantiated
 */
public record Attribute(
        CodeString name,
        List<Arg> arguments,
        int line,
        boolean strictTypes,
        @Nullable String misuse) {
    /** What an attribute can be put on, in the order of the bits of {@code Attribute::TARGET_ALL}. */
    public enum Target {
        CLASS,
        FUNCTION,
        METHOD,
        PROPERTY,
        CLASS_CONSTANT,
        PARAMETER,
        CONSTANT;

        public int bit() {
            return 1 << ordinal();
        }

        /** The error for an attribute that stands here, and is meant for the targets with the {@code allowed} bits. */
        public String refusal(String attribute, int allowed) {
            String list = Stream.of(values())
                    .filter(target -> (allowed & target.bit()) != 0)
                    .map(Target::label)
                    .collect(Collectors.joining(", "));
            return "Attribute \"" + attribute + "\" cannot target " + label() + " (allowed targets: " + list + ")";
        }

        private String label() {
            return Symbol.lowerCase(name()).replace('_', ' ');
        }
    }

    /** An argument. The name of a positional one has no text. */
    public record Arg(CodeString name, Initializer value) {}

    public boolean isNamed(String other) {
        return Symbol.sameName(name.text(), other);
    }
}
