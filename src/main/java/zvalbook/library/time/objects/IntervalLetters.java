package zvalbook.library.time.objects;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.support.Ascii;
import zvalbook.library.time.DateLetters;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.vm.Vm;

/** What each letter after a % stands for in DateInterval::format(). */
final class IntervalLetters {
    private IntervalLetters() {}

    /** An owned string, which keeps the spare room of its builder. */
    static PhpString format(Vm vm, RelativeTime time, PhpString format) {
        try (TextBuffer text = TextBuffer.builder(vm)) {
            int at = 0;
            while (at < format.length()) {
                vm.pollInterrupt();
                int next = format.byteAt(at++);
                if (next != '%') {
                    text.append(next);
                } else if (at < format.length()) {
                    text.append(valueOf((char) format.byteAt(at++), time));
                }
            }
            return text.length() == 0 ? PhpString.EMPTY : text.toBlock();
        }
    }

    private static String valueOf(char letter, RelativeTime time) {
        int width = Ascii.isUpper(letter) ? 2 : 1;
        return switch (letter) {
            case 'y', 'Y' -> asInt(time.years, width);
            case 'm', 'M' -> asInt(time.months, width);
            case 'd', 'D' -> asInt(time.days, width);
            case 'h', 'H' -> asInt(time.hours, width);
            case 'i', 'I' -> asInt(time.minutes, width);
            case 's', 'S' -> DateLetters.padded(time.seconds, width);
            case 'f' -> Long.toString(time.micros);
            case 'F' -> DateLetters.padded(time.micros, 6);
            case 'a' -> time.totalDays.isEmpty() ? "(unknown)" : asInt(time.totalDays.getAsLong(), 1);
            case 'r' -> time.invert == 0 ? "" : "-";
            case 'R' -> time.invert == 0 ? "+" : "-";
            case '%' -> "%";
            default -> "%" + letter;
        };
    }

    /** PHP prints all but the seconds and their fraction as C ints. */
    private static String asInt(long amount, int width) {
        int cut = (int) amount;
        return DateLetters.padded(cut, width);
    }

    /** The amounts that are not zero, in words that strtotime() reads: "+1 month +2 days". */
    static String inWords(RelativeTime time) {
        List<String> units = List.of("year", "month", "day", "hour", "minute", "second", "microsecond");
        List<String> words = new ArrayList<>();
        for (IntervalField field : EnumSet.range(IntervalField.Y, IntervalField.F)) {
            long amount = field.amountIn(time) * (time.invert == 0 ? 1 : -1);
            if (amount != 0) {
                String plural = amount == 1 || amount == -1 ? "" : "s";
                words.add((amount > 0 ? "+" : "") + amount + " " + units.get(field.ordinal()) + plural);
            }
        }
        return words.isEmpty() ? "0 seconds" : String.join(" ", words);
    }
}
