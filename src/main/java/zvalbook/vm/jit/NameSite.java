package zvalbook.vm.jit;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;

/** A literal key in compiled code. Arrays that serve as records have it at the same position, so that is tried first. */
public final class NameSite {
    private final PhpString name;
    private int position;

    NameSite(PhpString name) {
        this.name = name;
    }

    public int findIn(PhpArray array) {
        if (array.hasNameAt(position, name)) {
            return position;
        }
        int found = array.find(name);
        position = Math.max(found, 0);
        return found;
    }
}
