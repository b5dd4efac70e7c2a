package zvalbook.vm.jit;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.opcodes.Shortcuts;

/** A computed string key in compiled code. A loop often takes an array's own keys in order, so the next position is tried first. */
public final class KeySite {
    private int next;

    KeySite() {}

    public int findIn(PhpArray array, PhpString name) {
        // compact() can leave "12" as a name, which no offset reaches.
        int found = !ArrayKeys.mayBeIndex(name) && array.hasNameAt(next, name) ? next : Shortcuts.findName(array, name);
        next = found + 1;
        return found;
    }
}
