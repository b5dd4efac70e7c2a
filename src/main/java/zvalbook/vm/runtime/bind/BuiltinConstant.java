package zvalbook.vm.runtime.bind;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a static final field a PHP constant of the same name. It is an int, a long, a double, a boolean or a String. On
 * an enum that is an {@code IntSupplier}, it makes one of each of its constants.
 */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface BuiltinConstant {
    /** What PHP's warning says after "is deprecated", if its use is. */
    String deprecated() default "";
}
