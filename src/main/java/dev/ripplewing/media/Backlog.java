package dev.ripplewing.media;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A thread pool with a bounded queue: {@link #add} blocks while it is full, so only a few frames are in memory. */
public final class Backlog implements AutoCloseable {
    private final Queue<CompletableFuture<Void>> jobs = new ArrayDeque<>();
    private final ExecutorService workers;
    private final int threads;

    /** With one thread, jobs run in the order given. */
    public Backlog(int threads) {
        this.threads = threads;
        workers = Executors.newFixedThreadPool(threads);
    }

    /** Throws what an earlier job threw. */
    public void add(Runnable job) {
        awaitAllBut(threads);
        jobs.add(CompletableFuture.runAsync(job, workers));
    }

    /** Waits for every job, and throws what the first to fail threw. */
    public void finish() {
        awaitAllBut(0);
    }

    /** Lets the remaining jobs end, so that none leaves half a file. Their failures would only hide the first. */
    @Override
    public void close() {
        workers.shutdown();
        jobs.forEach(job -> job.exceptionally(failure -> null).join());
    }

    private void awaitAllBut(int newest) {
        try {
            while (jobs.size() > newest) {
                jobs.remove().join();
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
