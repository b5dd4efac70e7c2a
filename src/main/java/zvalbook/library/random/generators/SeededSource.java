package zvalbook.library.random.generators;

/** A generator whose state is a row of words, which can be saved and put back. */
public interface SeededSource extends RandomSource {
    /** A copy of the state, in the order in which PHP serializes it. */
    long[] state();

    /** Takes as many words as {@link #state} gives. Returns false, and changes nothing, if they are no possible state. */
    boolean restore(long[] words);
}
