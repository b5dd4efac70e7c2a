package zvalbook.library.strings.web;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.web.HtmlEntities.Entity;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The entities that escaping would write, as an array. */
final class TranslationTable {
    @BuiltinConstant
    static final int HTML_SPECIALCHARS = 0;

    @BuiltinConstant
    static final int HTML_ENTITIES = 1;

    private final Call call;
    private final HtmlFlags flags;
    private final HtmlCharset charset;
    private final PhpArray table;

    private TranslationTable(Call call, HtmlFlags flags, HtmlCharset charset) {
        this.call = call;
        this.flags = flags;
        this.charset = charset;
        table = call.hold(call.heap().newArray(0));
    }

    @Builtin("get_html_translation_table(int $table = HTML_SPECIALCHARS, " + HtmlFlags.PARAMETER
            + ", string $encoding = \"UTF-8\"): array")
    static PhpArray getHtmlTranslationTable(Call call, long which, long flags, PhpString encoding) {
        HtmlCharset charset = HtmlCharset.named(call, call.argumentCount() < 3 ? null : encoding);
        return new TranslationTable(call, new HtmlFlags(flags), charset).fill(which != HTML_SPECIALCHARS);
    }

    private PhpArray fill(boolean all) {
        HtmlEntities entities = all && charset.isMapped() ? flags.entities() : null;
        if (entities == null) {
            "\"&'<>".chars().forEach(code -> add(new Entity(flags.specialName(code), code, HtmlEntities.NO_SECOND)));
        } else if (charset == HtmlCharset.UTF_8) {
            entities.firstCharacters()
                    .forEach(code -> entities.startingWith(code).forEach(this::add));
        } else {
            for (int number = 0; number <= 0xff; number++) {
                entities.startingWith(charset.decode(call, PhpString.ofByte(number), 0, 1))
                        .forEach(this::add);
            }
        }
        return table.retain();
    }

    /** In ISO-8859-1, PHP cuts the code point down to a byte. */
    private @Nullable String secondOf(Entity entity) {
        return charset.encode(call, charset == HtmlCharset.LATIN_1 ? entity.second() & 0xff : entity.second());
    }

    private void add(Entity entity) {
        String second = entity.second() == HtmlEntities.NO_SECOND ? "" : secondOf(entity);
        if (second != null && !flags.leavesAlone(entity.first())) {
            PhpString name = call.hold(call.heap().newString("&" + entity.name() + ";"));
            table.put(call.hold(call.heap().newString(charset.encode(call, entity.first()) + second)), name.retain());
        }
    }
}
