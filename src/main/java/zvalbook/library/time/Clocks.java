package zvalbook.library.time;

import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.library.time.calendar.Zone;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Reading the time, and letting it pass. */
final class Clocks {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private Clocks() {}

    @Builtin("time(): int")
    static long time() {
        return Instant.now().getEpochSecond();
    }

    @Builtin("microtime(bool $as_float = false): string|float")
    static Value microtime(Heap heap, boolean asFloat) {
        Instant now = Instant.now();
        return asFloat
                ? seconds(now)
                : Texts.printed(heap, String.format(Locale.ROOT, "0.%06d00 %d", micros(now), now.getEpochSecond()));
    }

    @Builtin("gettimeofday(bool $as_float = false): array|float")
    static Value gettimeofday(Call call, boolean asFloat) {
        Instant now = Instant.now();
        if (asFloat) {
            return seconds(now);
        }
        Heap heap = call.heap();
        Zone.Period period = TimeZones.current(call.vm()).periodAt(now.getEpochSecond());
        PhpArray parts = heap.newArray(0);
        BiConsumer<String, Long> add = (name, number) -> {
            PhpString key = heap.newString(name);
            parts.put(key, PhpInt.of(number));
            heap.release(key);
        };
        add.accept("sec", now.getEpochSecond());
        add.accept("usec", micros(now));
        add.accept("minuteswest", -period.offset() / 60L);
        add.accept("dsttime", period.isSummer() ? 1L : 0L);
        return parts;
    }

    private static long micros(Instant instant) {
        return instant.getLong(ChronoField.MICRO_OF_SECOND);
    }

    private static Value seconds(Instant instant) {
        return PhpFloat.of((double) instant.getEpochSecond() + (double) micros(instant) / 1e6);
    }

    @Builtin("hrtime(bool $as_number = false): array|int|float|false")
    static Value hrtime(Heap heap, boolean asNumber) {
        long nanos = System.nanoTime();
        if (asNumber) {
            return PhpInt.of(nanos);
        }
        PhpArray pair = heap.newPackedArray(2);
        pair.push(PhpInt.of(Math.floorDiv(nanos, NANOS_PER_SECOND)));
        pair.push(PhpInt.of(Math.floorMod(nanos, NANOS_PER_SECOND)));
        return pair;
    }

    @Builtin("sleep(int $seconds): int")
    static long sleep(Call call, long seconds) {
        pause(call, seconds, TimeUnit.SECONDS);
        return 0;
    }

    @Builtin("usleep(int $microseconds): void")
    static void usleep(Call call, long microseconds) {
        pause(call, microseconds, TimeUnit.MICROSECONDS);
    }

    @Builtin("time_nanosleep(int $seconds, int $nanoseconds): array|bool")
    static boolean nanosleep(Call call, long seconds, long nanoseconds) {
        if (seconds < 0 || nanoseconds < 0) {
            throw call.valueError(seconds < 0 ? 1 : 2, "must be greater than or equal to 0");
        }
        if (nanoseconds >= TimeUnit.SECONDS.toNanos(1)) {
            throw call.valueError("Nanoseconds was not in the range 0 to 999 999 999 or seconds was negative");
        }
        pause(call, seconds, TimeUnit.SECONDS);
        pause(call, nanoseconds, TimeUnit.NANOSECONDS);
        return true;
    }

    private static void pause(Call call, long amount, TimeUnit unit) {
        if (amount < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        call.vm().console().flush();
        call.vm().pending().pause(unit.toNanos(amount));
    }
}
