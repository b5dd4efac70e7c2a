package zvalbook.heap;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.CursorTable;

/**
 * The position of a foreach by reference. The array knows its cursors and moves them when it compacts, and a copy
 * made on write gets a twin of each, so that the loop can go on in whichever array its variable ends up holding.
 */
public final class ArrayCursor {
    private PhpArray array;
    private int position;
    private @Nullable ArrayCursor nextTwin;

    /** Where it has a slot, until it is closed. */
    private @Nullable CursorTable table;

    /** Where its array lists it, so that closing each of very many iterators takes no search. */
    int listIndex;

    public ArrayCursor(PhpArray array, int position) {
        if (array.heap != null) {
            array.heap.cursors().takeSlot();
            table = array.heap.cursors();
        }
        this.array = array;
        this.position = position;
        array.attach(this);
    }

    public int position() {
        return position;
    }

    public void moveTo(int newPosition) {
        position = newPosition;
    }

    public boolean isOn(PhpArray candidate) {
        return array == candidate;
    }

    /** Goes on in the array that the variable now holds: from the same element in a copy, else from its pointer. */
    public void follow(PhpArray current) {
        if (array == current) {
            return;
        }
        int resumeAt = current.pointer();
        for (ArrayCursor twin = nextTwin; twin != null; twin = twin.nextTwin) {
            if (twin.array == current) {
                resumeAt = twin.position;
            }
        }
        closeTwins();
        array.detach(this);
        array = current;
        position = resumeAt;
        current.attach(this);
    }

    public void close() {
        closeTwins();
        leave();
    }

    private void closeTwins() {
        for (ArrayCursor twin = nextTwin; twin != null; twin = twin.nextTwin) {
            twin.leave();
        }
        nextTwin = null;
    }

    private void leave() {
        array.detach(this);
        if (table != null) {
            table.giveSlot();
            table = null;
        }
    }

    void addTwinIn(PhpArray copy) {
        ArrayCursor twin = new ArrayCursor(copy, position);
        twin.nextTwin = nextTwin;
        nextTwin = twin;
    }
}
