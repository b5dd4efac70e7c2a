package zvalbook.inspect.structs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.snapshot.Zval;

/**
 * One of the engine's C structs, as a debugger on x86-64 would find it.
 *
 * @param subject the zval itself, or one that points at the block
 * @param path what the user called a zval; empty for a block
 * @param address as C prints a pointer; empty for what lies outside the simulated heap
 * @param elements the first zvals of an array or an object, holes included
 */
public record Struct(
        String type,
        Zval subject,
        String path,
        String address,
        List<Field> fields,
        List<Allocation> allocations,
        Elements elements) {
    /** Why the engine's figure may differ from the one shown. */
    public enum Doubt {
        NONE,
        NOT_MODELLED,
        LAZY_HASH,
        KNOWN_AT_START,
        CHECKED_AS_UTF8,
        EARLIER_KEYS,
        POINTER_AT_HOLE,
        ROOT_OF_ANOTHER_VERSION
    }

    /**
     * One field, under the path that C has for it.
     *
     * @param constants the names of the type and the flags that make up the value, or what a pointer leads to
     * @param target the zval whose value this is, if it is one
     */
    public record Field(
            String name,
            String value,
            List<String> constants,
            @Nullable Zval target,
            Doubt doubt) {
        static Field of(String name, Object value, String... constants) {
            return new Field(name, value.toString(), List.of(constants), null, Doubt.NONE);
        }

        static Field unknown(String name, String... leadsTo) {
            return of(name, "?", leadsTo).doubted(Doubt.NOT_MODELLED);
        }

        Field doubted(Doubt reason) {
            return new Field(name, value, constants, target, reason);
        }
    }

    /** What was asked of the allocator, and what it gave. */
    public record Allocation(long asked, long given) {}

    /** A C array of zvals or buckets, each with the same fields, and how many more there are. */
    public record Elements(String name, List<List<Field>> shown, int omitted) {
        static final Elements NONE = new Elements("", List.of(), 0);
    }
}
