package zvalbook.vm.runtime.bind;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a PHP class or interface in PHP's own syntax, with its constants, properties and abstract methods. The
 * {@link Builtin} methods of the annotated class are added to it. If the annotated class has a constructor that takes
 * a {@code Vm} and a {@code PhpClass}, that makes its objects.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
public @interface BuiltinClass {
    /** The declaration, and after it any number of further ones that need no Java code. */
    String[] value();

    /** The bytes of C state that the engine puts in each object, beyond a plain object's. */
    int stateBytes() default 0;
}
