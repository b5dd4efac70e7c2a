package zvalbook.compiler.code;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;

/**
 * A declared parameter, named without its dollar sign.
 *
 * @param prefersRef whether it takes a variable by reference but accepts any other value too, as extract's does. Only
 *     a builtin can, by {@code #[PreferRef]} on a parameter by reference
 */
public record Parameter(
        PhpString name,
        @Nullable DeclaredType type,
        boolean byRef,
        boolean prefersRef,
        boolean variadic,
        @Nullable Initializer defaultValue,
        boolean isPromoted,
        AttributeList attributes) {}
