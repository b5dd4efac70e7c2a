package zvalbook.jupyter.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RateLimitTest {
    private static final long SECOND = 1_000_000_000L;

    private record Arrival(long time, int bytes) {}

    @Test
    void aCellWithinTheLimitNeverWaits() {
        RateLimit limit = new RateLimit();
        for (int i = 0; i < RateLimit.MESSAGES; i++) {
            assertThat(limit.admit(0, RateLimit.BYTES / RateLimit.MESSAGES)).isZero();
        }
        assertThat(limit.admit(0, 0)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 700, 70_000, 400_000})
    void aServerThatIsUpToASecondBehindDiscardsNothing(int largest) {
        Random random = new Random(largest);
        RateLimit limit = new RateLimit();
        Deque<Arrival> window = new ArrayDeque<>();
        long windowBytes = 0;
        long now = 0;
        long arrival = 0;
        for (int i = 0; i < 20_000; i++) {
            int bytes = random.nextInt(largest);
            for (long wait = limit.admit(now, bytes); wait > 0; wait = limit.admit(now, bytes)) {
                now += wait;
            }
            arrival = Math.max(arrival, now + (i % 1000 == 0 ? SECOND : 0));
            window.add(new Arrival(arrival, bytes));
            windowBytes += bytes;
            while (arrival - window.getFirst().time >= 3 * SECOND) {
                windowBytes -= window.removeFirst().bytes;
            }
            assertThat(window.size()).isLessThanOrEqualTo(3000);
            assertThat(windowBytes).isLessThanOrEqualTo(3_000_000);
        }
    }
}
