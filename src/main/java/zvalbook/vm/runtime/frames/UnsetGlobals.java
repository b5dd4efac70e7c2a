package zvalbook.vm.runtime.frames;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;

/**
 * What unset() has left in the zvals of global variables. ZVAL_UNDEF writes only the type, so a debugger still finds the
 * old value word. A slot here is simply emptied, so a notebook keeps the word apart.
 */
public final class UnsetGlobals {
    private static final int MAX_NAMES = 10_000;

    private final Map<String, OldWord> words = new HashMap<>();

    /**
     * The value word of a zval that is UNDEF.
     *
     * @param type the type that the zval had
     * @param scalar its value, if that lived in the zval
     * @param address that of its block, otherwise
     * @param survivor that block, if unsetting did not free it
     */
    public record OldWord(
            Type type,
            @Nullable Value scalar,
            int address,
            @Nullable WeakReference<Block> survivor) {}

    /** Comes before the value is released. */
    public void record(PhpString name, Value old) {
        if (words.size() == MAX_NAMES) {
            words.clear();
        }
        if (old instanceof Block block) {
            WeakReference<Block> survivor = block.refcount() == 1 ? null : new WeakReference<>(block);
            words.put(name.toString(), new OldWord(block.type(), null, block.address(), survivor));
        } else {
            words.put(name.toString(), new OldWord(old.type(), old, 0, null));
        }
    }

    /** For a variable that is not set, by its name in Latin-1. */
    public Optional<OldWord> find(String name) {
        return Optional.ofNullable(words.get(name));
    }
}
