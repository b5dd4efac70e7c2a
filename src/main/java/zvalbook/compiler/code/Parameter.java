package zvalbook.compiler.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;

/**
 * A declared parameter, named without its dollar sign.
 *
 * @param attributes the resolved names of its attributes
 */
public record Parameter(
        PhpString name,
        @Nullable DeclaredType type,
        boolean byRef,
        boolean variadic,
        @Nullable Initializer defaultValue,
        List<String> attributes) {}
