package zvalbook.library.time.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of a time zone: the moments at which its clocks were changed, and how they change each year from then on. */
public final class Zone {
    /** What holds between two changes. The offset is in seconds east of Greenwich. */
    public record Period(String abbreviation, int offset, boolean isSummer) {}

    public record Change(long instant, Period period) {}

    /** A change on the first such weekday from a day of the year on. The day and its second are those of UTC. */
    record YearlyRule(int month, int earliestDay, DayOfWeek weekday, int second, Period period) {
        Change in(int year) {
            LocalDate day = LocalDate.of(year, month, earliestDay).with(TemporalAdjusters.nextOrSame(weekday));
            return new Change(day.toEpochDay() * CivilTime.SECONDS_PER_DAY + second, period);
        }
    }

    /** How far timelib looks for another reading of a time, in seconds. */
    private static final int LONGEST_SHIFT = 7200;

    private final List<Change> changes;
    private final List<YearlyRule> rules;
    private final long firstRuled;

    /** The first change lies at the earliest instant that there is. */
    Zone(List<Change> changes, List<YearlyRule> rules, long firstRuled) {
        this.changes = changes;
        this.rules = rules;
        this.firstRuled = firstRuled;
    }

    static Zone fixed(String abbreviation) {
        return new Zone(
                List.of(new Change(Long.MIN_VALUE, new Period(abbreviation, 0, false))), List.of(), Long.MAX_VALUE);
    }

    public Period periodAt(long instant) {
        return changeBefore(instant).period;
    }

    /**
     * The instant at which clocks show a time, as timelib chooses it. A time that was skipped is read by the earlier
     * offset. Of one that was repeated, the preferred season can win, and otherwise the side of Greenwich decides.
     */
    long instantOf(long localSeconds, @Nullable Period preferred) {
        Period guess = periodAt(localSeconds);
        Change change = changeBefore(localSeconds - guess.offset);
        long instant = localSeconds - change.period.offset;
        if (change.period.offset != guess.offset) {
            return instant < change.instant ? localSeconds - guess.offset : instant;
        }
        if (preferred == null) {
            return instant;
        }
        if (preferred.isSummer && !guess.isSummer && guess.offset >= 0) {
            long earlier = localSeconds - periodAt(instant - LONGEST_SHIFT).offset;
            return earlier < change.instant ? earlier : instant;
        }
        if (!preferred.isSummer && guess.isSummer && guess.offset <= 0) {
            Change next = changeBefore(instant + LONGEST_SHIFT);
            long later = localSeconds - next.period.offset;
            return later >= next.instant ? later : instant;
        }
        return instant;
    }

    /** The last change at or before an instant. */
    Change changeBefore(long instant) {
        int last = lastListedBefore(instant);
        return last < changes.size() - 1 || rules.isEmpty() ? changes.get(last) : ruledChangeBefore(instant);
    }

    /** The first change after an instant, or null if the clocks stay as they are. */
    public @Nullable Change changeAfter(long instant) {
        int next = lastListedBefore(instant) + 1;
        if (next < changes.size()) {
            return changes.get(next);
        }
        long withinCycle = Math.floorMod(instant, CivilTime.SECONDS_PER_CYCLE);
        int year = LocalDate.ofEpochDay(withinCycle / CivilTime.SECONDS_PER_DAY).getYear();
        return rules.stream()
                .map(rule -> rule.in(year).instant > withinCycle ? rule.in(year) : rule.in(year + 1))
                .min(Comparator.comparingLong(Change::instant))
                .map(change -> new Change(instant - withinCycle + change.instant, change.period))
                .filter(change -> change.instant > instant)
                .orElse(null);
    }

    /** Whether PHP works out a change at this instant from the yearly rules, and does not find it in its list. */
    public boolean isRuled(long instant) {
        return instant >= firstRuled;
    }

    private int lastListedBefore(long instant) {
        int low = 0;
        int high = changes.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (changes.get(middle).instant <= instant) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private Change ruledChangeBefore(long instant) {
        long withinCycle = Math.floorMod(instant, CivilTime.SECONDS_PER_CYCLE);
        int year = LocalDate.ofEpochDay(withinCycle / CivilTime.SECONDS_PER_DAY).getYear();
        Change latest = rules.get(0).in(year - 1);
        for (YearlyRule rule : rules) {
            Change change = rule.in(year).instant <= withinCycle ? rule.in(year) : rule.in(year - 1);
            latest = change.instant > latest.instant ? change : latest;
        }
        return new Change(instant - withinCycle + latest.instant, latest.period);
    }
}
