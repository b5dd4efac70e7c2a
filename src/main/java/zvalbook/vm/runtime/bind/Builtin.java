package zvalbook.vm.runtime.bind;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a Java method a PHP function, or a method of the enclosing {@link BuiltinClass}. The PHP signature drives
 * arity, defaults, named arguments, coercion and type errors, so the body sees only valid arguments:
 *
 * <pre>{@code
 * @Builtin("str_repeat(string $string, int $times): string")
 * static PhpString strRepeat(Call call, PhpString string, long times)
 * }</pre>
 *
 * <p>The Java method may first take a {@link Call} or a {@code Heap}. Then it takes one parameter for each of PHP's:
 *
 * <ul>
 *   <li>{@code long}, {@code double} or {@code boolean}, or their boxes where PHP allows null;
 *   <li>{@code PhpString}, {@code PhpArray}, {@code PhpObject} or a subclass, or {@link Callback} for a callable; PHP's
 *       null arrives as Java's;
 *   <li>{@code Value} for any other type, never a reference; {@code Ref} for a parameter by reference;
 *   <li>{@code List<Value>} for a variadic parameter, holding references if it is by reference.
 * </ul>
 *
 * <p>A parameter marked {@code #[Unchecked]} arrives as a {@code Value} whatever its declared type.
 *
 * <p>An omitted argument arrives as its default; a default of {@code UNKNOWN}, or an omitted reference, as Java's null.
 * So does one marked {@code #[NullIfOmitted]}, for an enum case that PHP declares as the default and does not create.
 * Arguments are borrowed and the result is owned. The result may be {@code void}, {@code long}, {@code double},
 * {@code boolean}, any {@code Value} (Java's null is PHP's), or a Latin-1 {@code String} that becomes a new string.
 *
 * <p>A signature may start with an attribute, such as {@code #[Deprecated(since: '8.4', message: 'use g()')]}.
 *
 * <p>A method's signature starts with its modifiers: {@code "public static function create(object $o): static"}. In a
 * subclass of PhpObject it may be a Java instance method; otherwise {@link Call#self} gives the object.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Builtin {
    String value();

    /** Other names of the same function. */
    String[] aliases() default {};
}
