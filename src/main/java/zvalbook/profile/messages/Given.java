package zvalbook.profile.messages;

import static zvalbook.profile.PhpVersion.V8_3;

import java.util.function.Function;
import zvalbook.profile.PhpMessage;

/**
 * The value that a message objects to, by the names that versions give it.
 *
 * @param value as zend_zval_value_name has it: "int", "true", or an object's class
 * @param type the same, but "bool" for true and false
 */
public record Given(String value, String type, boolean isObject) {
    /** What a function gives that ends without a return. */
    public static final Given NONE = new Given("none", "none", false);

    /** A form that names the value. Before 8.3 it does not tell true from false. */
    <K> PhpMessage<K> namedIn(Function<String, PhpMessage<K>> form) {
        return form.apply(value).before(V8_3, form.apply(type));
    }

    /** The type, with "object" for any class. */
    String basicType() {
        return isObject ? "object" : type;
    }

    /** The type, with "instance of" before a class. */
    String instance() {
        return isObject ? "instance of " + type : type;
    }
}
