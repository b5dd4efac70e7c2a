package zvalbook.heap;

/** How the cycle collector learns that the running cell is to stop. */
public interface Interrupts {
    boolean isInterrupted();

    /** What to throw to end the cell. Every count must be true by then, since unwinding releases values. */
    RuntimeException newInterrupt();
}
