package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.vm.runtime.classes.PhpClass;

/** The cache of a polymorphic instruction: what it has found for each class, in a table by the class's number. */
public final class SiteTable implements InlineCache {
    private static final int FIRST_SIZE = 8;
    private static final int MAX_SIZE = 512;

    private record Entry(PhpClass type, @Nullable PhpClass scope, InlineCache site) {}

    private @Nullable Entry[] entries = new Entry[FIRST_SIZE];

    private SiteTable() {}

    /** What an instruction has found for a class from a scope, if its cache is a table. */
    public static @Nullable InlineCache find(Instruction op, PhpClass type, @Nullable PhpClass scope) {
        if (op.cache instanceof SiteTable table) {
            Entry entry = table.entries[table.slotOf(type)];
            return entry != null && entry.type == type && entry.scope == scope ? entry.site : null;
        }
        return null;
    }

    /** An instruction's first site is its cache. The second turns that into a table. */
    public static void remember(Instruction op, PhpClass type, @Nullable PhpClass scope, InlineCache site) {
        if (op.cache == null) {
            op.cache = site;
            return;
        }
        SiteTable table = op.cache instanceof SiteTable known ? known : new SiteTable();
        table.put(new Entry(type, scope, site));
        op.cache = table;
    }

    private void put(Entry entry) {
        while (entries.length < MAX_SIZE && collides(entry.type)) {
            Entry[] old = entries;
            entries = new Entry[2 * old.length];
            for (Entry each : old) {
                if (each != null) {
                    entries[slotOf(each.type)] = each;
                }
            }
        }
        entries[slotOf(entry.type)] = entry;
    }

    private boolean collides(PhpClass type) {
        Entry there = entries[slotOf(type)];
        return there != null && there.type != type;
    }

    private int slotOf(PhpClass type) {
        return type.number() & (entries.length - 1);
    }
}
