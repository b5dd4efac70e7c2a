package zvalbook.jupyter.requests;

import zvalbook.jupyter.language.Kernel;
import zvalbook.jupyter.wire.Threads;

/** Carries interrupts from the control thread to the cell that is running, and to no later one. */
public final class Interrupter {
    private static final int REPEAT_MILLIS = 50;

    private final Kernel kernel;
    private boolean running;
    private long cell;
    private boolean interrupted;
    private boolean closed;

    public Interrupter(Kernel kernel) {
        this.kernel = kernel;
    }

    synchronized void cellStarts() {
        running = true;
        interrupted = false;
        cell++;
        if (closed) {
            interrupt();
        }
    }

    /** Interrupts the running cell, and any that was queued behind it and starts before the sockets close. */
    public synchronized void close() {
        closed = true;
        interrupt();
    }

    synchronized void cellEnds() {
        running = false;
    }

    synchronized void interrupt() {
        if (running && !interrupted) {
            interrupted = true;
            long target = cell;
            Threads.daemon("interrupt", () -> insist(target)).start();
        }
    }

    synchronized boolean wasInterrupted() {
        return interrupted;
    }

    /** Whether the running cell has been interrupted; if so, the kernel knows by the time that this returns. */
    synchronized boolean check() {
        return interrupted && signal(cell);
    }

    /** A single signal would be lost on a kernel that has been handed the cell but has yet to clear its flag. */
    private void insist(long target) {
        while (signal(target)) {
            Threads.sleep(REPEAT_MILLIS);
        }
    }

    private synchronized boolean signal(long target) {
        boolean stillRunning = running && cell == target;
        if (stillRunning) {
            kernel.interrupt();
        }
        return stillRunning;
    }
}
