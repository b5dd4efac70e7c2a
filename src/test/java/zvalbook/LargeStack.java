package zvalbook;

import java.util.concurrent.CompletableFuture;

/** Runs a test's body on a stack as deep as the one that the VM runs on. */
public final class LargeStack {
    private static final long BYTES = 512L << 20;

    private LargeStack() {}

    public static void run(Runnable body) {
        CompletableFuture.runAsync(body, task -> new Thread(null, task, "large stack", BYTES).start())
                .join();
    }
}
