package zvalbook.inspect.profiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.inspect.profiler.Timeline.Reading;
import zvalbook.inspect.profiler.Timeline.Stretch;

class TimelineTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 511, 512, 513, 1024, 300_001})
    void eachStretchHasTheTrueExtremesOfItsTicks(int ticks) {
        Random random = new Random(ticks);
        long[] used = new long[ticks + 1];
        Timeline timeline = new Timeline(0);
        for (int tick = 1; tick <= ticks; tick++) {
            used[tick] = random.nextInt(1000) == 0 ? random.nextInt(1 << 30) : random.nextInt(100);
            timeline.advance(used[tick] - used[tick - 1]);
            timeline.addCollections(tick % 100 == 0 ? 1 : 0);
        }
        List<Stretch> stretches = timeline.stretches();
        assertThat(stretches).hasSizeBetween(Math.min(ticks + 1, Timeline.MAX_STRETCHES / 2), Timeline.MAX_STRETCHES);
        int from = 0;
        for (Stretch stretch : stretches) {
            int to = (int) stretch.last().tick() + 1;
            assertThat(stretch.highest().used())
                    .isEqualTo(Arrays.stream(used, from, to).max().orElseThrow());
            assertThat(stretch.lowest().used())
                    .isEqualTo(Arrays.stream(used, from, to).min().orElseThrow());
            for (Reading reading : List.of(stretch.lowest(), stretch.highest(), stretch.last())) {
                assertThat(reading.used()).isEqualTo(used[(int) reading.tick()]);
            }
            from = to;
        }
        assertThat(from).isEqualTo(ticks + 1);
        assertThat(stretches.stream().mapToInt(Stretch::collections).sum()).isEqualTo(ticks / 100);
    }
}
