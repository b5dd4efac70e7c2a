package zvalbook.library.strings.web;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Finder;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.web.HtmlEntities.Entity;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Turning entities back into characters, as php_unescape_html_entities does. */
final class HtmlUnescaping {
    private HtmlUnescaping() {}

    @Builtin("htmlspecialchars_decode(string $string, " + HtmlFlags.PARAMETER + "): string")
    static PhpString htmlspecialcharsDecode(Call call, PhpString string, long flags) {
        return hasAmpersand(call, string)
                ? unescape(call, string, new HtmlFlags(flags), HtmlCharset.LATIN_1, false)
                : string.retain();
    }

    @Builtin("html_entity_decode(string $string, " + HtmlFlags.PARAMETER + ", ?string $encoding = null): string")
    static PhpString htmlEntityDecode(Call call, PhpString string, long flags, @Nullable PhpString encoding) {
        return hasAmpersand(call, string)
                ? unescape(call, string, new HtmlFlags(flags), HtmlCharset.named(call, encoding), true)
                : string.retain();
    }

    private static boolean hasAmpersand(Call call, PhpString string) {
        return new Finder(call, string, PhpString.ofByte('&')).next(0) != Finder.NOT_FOUND;
    }

    private static PhpString unescape(Call call, PhpString string, HtmlFlags flags, HtmlCharset charset, boolean all) {
        // There is room for the few entities that are shorter than their characters.
        long capacity = string.length() + string.length() / 5 + 2L;
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(capacity))) {
            for (int at = 0; at < string.length(); at++) {
                String name = string.byteAt(at) == '&' ? HtmlEscaping.entityAt(string, at) : null;
                Entity entity = name == null ? null : resolve(name, flags, all);
                String bytes = entity == null ? null : bytesOf(call, entity, charset);
                if (bytes == null) {
                    out.append(string.byteAt(at));
                } else {
                    out.append(bytes);
                    at += name.length() + 1;
                }
            }
            return out.toBlock();
        }
    }

    private static @Nullable Entity resolve(String name, HtmlFlags flags, boolean all) {
        int number = HtmlEntities.numberIn(name);
        Entity entity = number < 0 ? flags.named(name, all) : new Entity(name, number, HtmlEntities.NO_SECOND);
        if (entity == null || flags.leavesAlone(entity.first())) {
            return null;
        }
        boolean isRefused = number >= 0 && !(all ? flags.allowsAsNumber(number) : flags.specialName(number) != null);
        return isRefused ? null : entity;
    }

    private static @Nullable String bytesOf(Call call, Entity entity, HtmlCharset charset) {
        if (entity.second() == HtmlEntities.NO_SECOND) {
            return charset.encode(call, entity.first());
        }
        return charset == HtmlCharset.UTF_8
                ? charset.encode(call, entity.first()) + charset.encode(call, entity.second())
                : null;
    }
}
