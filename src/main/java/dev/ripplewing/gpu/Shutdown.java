package dev.ripplewing.gpu;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/**
 * Makes Ctrl-C and SIGTERM unwind the main thread, so that the device and the instance are destroyed before the
 * process ends. NVIDIA's driver crashes at exit otherwise.
 */
public final class Shutdown {
    private static final int TIMEOUT_SECONDS = 20;

    private static volatile boolean requested;

    /** Thrown at the start of the first frame after the signal. */
    public static final class Requested extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Requested() {
            super("interrupted");
        }
    }

    private Shutdown() {}

    /** Runs the program. A signal that comes meanwhile waits for it to return. */
    public static int orderly(IntSupplier program) {
        CountDownLatch returned = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            request();
            try {
                returned.await(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
        try {
            return program.getAsInt();
        } finally {
            returned.countDown();
        }
    }

    public static boolean requested() {
        return requested;
    }

    /** As if a signal had come. */
    public static void request() {
        requested = true;
    }

    public static void check() {
        if (requested) {
            throw new Requested();
        }
    }
}
