package zvalbook.vm.runtime.bind;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that only looks at its arguments, so that compiled code may call it with no frame and no
 * counts. It is a {@link Builtin} itself, or the part of one that serves arguments of its own Java types:
 *
 * <pre>{@code
 * @Pure(of = "ord", when = "isOneByte")
 * static long firstByte(PhpString text)
 * }</pre>
 *
 * <p>A string that it returns must be interned.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Pure {
    /** The function in the same class that it is a part of. */
    String of() default "";

    /** A static method with the same parameters, which says whether it applies. */
    String when() default "";
}
