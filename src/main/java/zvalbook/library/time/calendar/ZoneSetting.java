package zvalbook.library.time.calendar;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The three ways in which a date can be tied to UTC. */
public sealed interface ZoneSetting {
    /** PHP's {@code timezone_type}. */
    int typeNumber();

    String name();

    Zone.Period periodAt(long instant);

    /** When clocks show a time. If they show it twice, the season of the preferred period can decide. */
    default long instantOf(long localSeconds, Zone.@Nullable Period preferred) {
        return localSeconds - periodAt(localSeconds).offset();
    }

    /** A number of seconds east of Greenwich. */
    record Offset(int seconds) implements ZoneSetting {
        public static final Offset UTC = new Offset(0);

        @Override
        public int typeNumber() {
            return 1;
        }

        @Override
        public String name() {
            int odd = Math.abs(seconds % 60);
            return toTheMinute(":") + (odd == 0 ? "" : String.format(Locale.ROOT, ":%02d", odd));
        }

        private String toTheMinute(String separator) {
            int hours = Math.abs(seconds / 3600);
            int minutes = Math.abs(seconds % 3600 / 60);
            return (seconds < 0 ? "-" : "+")
                    + (hours < 10 ? "0" : "")
                    + hours
                    + separator
                    + (minutes < 10 ? "0" : "")
                    + minutes;
        }

        @Override
        public Zone.Period periodAt(long instant) {
            return new Zone.Period("GMT" + toTheMinute(""), seconds, false);
        }
    }

    /** A name such as EDT, which means one offset all year. */
    record Abbreviation(Zone.Period period) implements ZoneSetting {
        @Override
        public int typeNumber() {
            return 2;
        }

        @Override
        public String name() {
            return period.abbreviation();
        }

        @Override
        public Zone.Period periodAt(long instant) {
            return period;
        }
    }

    /** A zone of the tz database, under the name as the script spelt it. */
    record Region(String name, Zone rules) implements ZoneSetting {
        @Override
        public int typeNumber() {
            return 3;
        }

        @Override
        public Zone.Period periodAt(long instant) {
            return rules.periodAt(instant);
        }

        @Override
        public long instantOf(long localSeconds, Zone.@Nullable Period preferred) {
            return rules.instantOf(localSeconds, preferred);
        }
    }
}
