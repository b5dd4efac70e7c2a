package zvalbook.vm.files;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The locks that one VM's open files have. As with {@code flock}, two opens of one file stand in each other's way. */
public final class LockTable {
    private final Map<OpenFile, Lock> held = new HashMap<>();

    /** Returns false if another open file, here or in another process, has a lock in the way. */
    public boolean tryLock(OpenFile file, Lock wanted) throws IOException {
        forget(file);
        file.tryLock(Lock.NONE);
        if (wanted == Lock.NONE) {
            return true;
        }
        for (Map.Entry<OpenFile, Lock> other : held.entrySet()) {
            if (other.getKey().identity().equals(file.identity())
                    && (wanted == Lock.EXCLUSIVE || other.getValue() == Lock.EXCLUSIVE)) {
                return false;
            }
        }
        boolean locked = file.tryLock(wanted);
        if (locked) {
            held.put(file, wanted);
        }
        return locked;
    }

    /** For a file that is being closed. */
    public void forget(OpenFile file) {
        held.remove(file);
    }
}
