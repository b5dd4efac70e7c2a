package zvalbook.inspect.changes;

import java.util.Arrays;

/**
 * For each block of a walk, in its order: the bytes, a hash of the blocks that it leads to, a hash of its contents,
 * and how many blocks had been met once it was listed.
 */
final class BlockDigests {
    private static final int FIELDS = 3;
    private static final int LINKS = 1;
    private static final int CONTENTS = 2;
    /** The count of blocks shares the word of the bytes, since the table must also fit into a Java heap that is nearly full. */
    private static final int MET_SHIFT = 38;

    private static final long BYTES_MASK = (1L << MET_SHIFT) - 1;

    private long[] words = new long[2 * FIELDS];
    private int end;
    private long hash;

    void add(long bytes, long links, long contents, int met) {
        if (end == words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        words[end] = (long) met << MET_SHIFT | bytes;
        words[end + LINKS] = links;
        words[end + CONTENTS] = contents;
        end += FIELDS;
        hash += contents;
    }

    long bytesAt(int place) {
        return words[FIELDS * place] & BYTES_MASK;
    }

    /** Where the blocks start that the walk first met in the one at a place. They end where those of the next start. */
    int firstChildOf(int place) {
        return place == 0 ? 1 : (int) (words[FIELDS * (place - 1)] >>> MET_SHIFT);
    }

    /** Takes the present contents of a block. Returns false, and takes nothing, if it differs in anything else. */
    boolean renew(int place, long bytes, long links, long contents) {
        int at = FIELDS * place;
        if (bytesAt(place) != bytes || words[at + LINKS] != links) {
            return false;
        }
        hash += contents - words[at + CONTENTS];
        words[at + CONTENTS] = contents;
        return true;
    }

    /** Of the contents of all. */
    long hash() {
        return hash;
    }
}
