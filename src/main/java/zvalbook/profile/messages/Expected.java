package zvalbook.profile.messages;

import java.util.Set;

/** A declared type, taken apart as PHP 7.4 needs it to say what was expected. */
record Expected(String name, boolean isNullable) {
    private static final Set<String> BASIC =
            Set.of("null", "bool", "int", "float", "string", "array", "object", "iterable", "callable", "resource");

    static Expected of(String type) {
        return type.startsWith("?") ? new Expected(type.substring(1), true) : new Expected(type, false);
    }

    boolean isBasic() {
        return BASIC.contains(name);
    }

    /** "must be an instance of A or null". {@code beforeBasicType} leads up to a type that is no class. */
    String demand(String beforeBasicType) {
        return "must be " + (isBasic() ? beforeBasicType : "an instance of ") + name + (isNullable ? " or null" : "");
    }

    /** "must be of the type int, string", as zend_verify_type_error_common words it. */
    String against(Given given) {
        return demand("of the type ") + ", " + (isBasic() ? given.basicType() : given.instance());
    }
}
