package zvalbook.library.strings.web;

import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.library.strings.web.HtmlEntities.Entity;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The ENT flags: which quotes are escaped, and the type of document, which decides on its entities and characters. */
final class HtmlFlags {
    @BuiltinConstant
    static final int ENT_NOQUOTES = 0;

    @BuiltinConstant
    static final int ENT_COMPAT = 2;

    @BuiltinConstant
    static final int ENT_QUOTES = 3;

    @BuiltinConstant
    static final int ENT_IGNORE = 4;

    @BuiltinConstant
    static final int ENT_SUBSTITUTE = 8;

    @BuiltinConstant
    static final int ENT_DISALLOWED = 128;

    @BuiltinConstant
    static final int ENT_HTML401 = 0;

    @BuiltinConstant
    static final int ENT_XML1 = 16;

    @BuiltinConstant
    static final int ENT_XHTML = 32;

    @BuiltinConstant
    static final int ENT_HTML5 = 48;

    static final String PARAMETER = "int $flags = ENT_QUOTES | ENT_SUBSTITUTE | ENT_HTML401";

    private static final int SINGLE_QUOTE = 1;
    private static final int DOCUMENT_TYPE = 48;

    private final long bits;
    private final long type;

    HtmlFlags(long bits) {
        this.bits = bits;
        type = bits & DOCUMENT_TYPE;
    }

    boolean has(int flag) {
        return (bits & flag) != 0;
    }

    /** Whether a character is a quote that is neither escaped nor unescaped. */
    boolean leavesAlone(int code) {
        return (code == '"' && !has(ENT_COMPAT)) || (code == '\'' && !has(SINGLE_QUOTE));
    }

    /** Null for XML, which names only the special characters. */
    @Nullable
    HtmlEntities entities() {
        return type == ENT_XML1 ? null : type == ENT_HTML5 ? HtmlEntities.html5() : HtmlEntities.html4();
    }

    /** The name of the entity for one of the five special characters. */
    @Nullable
    String specialName(int code) {
        return switch (code) {
            case '&' -> "amp";
            case '<' -> "lt";
            case '>' -> "gt";
            case '"' -> "quot";
            case '\'' -> type == ENT_HTML401 ? "#039" : "apos";
            default -> null;
        };
    }

    /** The entity of a name, among all that the document has or among the special ones. */
    @Nullable
    Entity named(String name, boolean all) {
        for (char special : "&<>\"'".toCharArray()) {
            if (name.equals(specialName(special))) {
                return new Entity(name, special, HtmlEntities.NO_SECOND);
            }
        }
        HtmlEntities entities = all ? entities() : null;
        return entities == null ? null : entities.named(name);
    }

    /** Whether an entity that the text already has is one that the document knows. */
    boolean knows(String name) {
        if (!name.startsWith("#")) {
            return named(name, true) != null;
        }
        int code = HtmlEntities.numberIn(name);
        if (code < 0 || !has(ENT_DISALLOWED) || type == ENT_HTML401) {
            return code >= 0;
        }
        return allowsAsNumber(code) || (type == ENT_HTML5 && WideCodec.isSurrogate(code));
    }

    boolean allowsAsNumber(int code) {
        return allows(code) && (type != ENT_HTML5 || code != '\r');
    }

    /** As unicode_cp_is_allowed. */
    boolean allows(int code) {
        if (code < ' ' || WideCodec.isSurrogate(code)) {
            return code == '\t' || code == '\n' || code == '\r' || (code == '\f' && type == ENT_HTML5);
        }
        if (type == ENT_XML1 || type == ENT_XHTML) {
            return code != 0xfffe && code != 0xffff;
        }
        boolean nonCharacter = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
        return (code < 0x7f || code >= 0xa0) && (type == ENT_HTML401 || !nonCharacter);
    }
}
