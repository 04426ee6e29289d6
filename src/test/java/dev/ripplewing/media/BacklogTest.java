package dev.ripplewing.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BacklogTest {
    @Test
    void theCallerGoesOnWhileAJobRuns() {
        Semaphore handedOver = new Semaphore(0);
        try (Backlog backlog = new Backlog(1)) {
            backlog.add(handedOver::acquireUninterruptibly);
            handedOver.release();
            backlog.finish();
        }
        assertThat(handedOver.availablePermits()).isZero();
    }

    @Test
    void theCallerNeverGetsFarAhead() {
        AtomicInteger done = new AtomicInteger();
        try (Backlog backlog = new Backlog(2)) {
            for (int added = 1; added <= 10_000; added++) {
                backlog.add(() -> done.incrementAndGet());
                assertThat(added - done.get()).isLessThanOrEqualTo(3);
            }
            backlog.finish();
        }
        assertThat(done).hasValue(10_000);
    }

    @Test
    void aJobsFailureReachesTheCaller() {
        RuntimeException failure = new IllegalStateException("the disk is full");
        try (Backlog backlog = new Backlog(1)) {
            backlog.add(() -> {
                throw failure;
            });
            assertThatThrownBy(backlog::finish).isSameAs(failure);
        }
    }
}
