package zvalbook.library.time;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The parts of a timestamp, as numbers. */
final class DateParts {
    private static final String NUMERIC_LETTERS = "BdjhgHGiILmnNostUwWyYzZ";

    private static final List<String> C_NAMES =
            List.of("tm_sec", "tm_min", "tm_hour", "tm_mday", "tm_mon", "tm_year", "tm_wday", "tm_yday", "tm_isdst");

    private DateParts() {}

    @Builtin("idate(string $format, ?int $timestamp = null): int|false")
    static Value idate(Call call, PhpString format, @Nullable Long timestamp) {
        if (format.length() != 1) {
            call.warn("idate format is one char");
            return Tag.FALSE;
        }
        DateLetters letters = lettersAt(call, timestamp);
        char letter = (char) format.byteAt(0);
        // PHP works the number out as a C int, in which -1 stands for an unknown letter.
        int number = NUMERIC_LETTERS.indexOf(letter) < 0 ? -1 : (int) number(letters, letter);
        if (number == -1) {
            call.warn("Unrecognized date format token");
            return Tag.FALSE;
        }
        return PhpInt.of(number);
    }

    @Builtin("getdate(?int $timestamp = null): array")
    static PhpArray getdate(Call call, @Nullable Long timestamp) {
        DateLetters letters = lettersAt(call, timestamp);
        ScratchList records = localTime(call);
        try (records) {
            ResultArray parts = ResultArray.in(call, 11)
                    .put("seconds", number(letters, 's'))
                    .put("minutes", number(letters, 'i'))
                    .put("hours", number(letters, 'G'))
                    .put("mday", number(letters, 'j'))
                    .put("wday", number(letters, 'w'))
                    .put("mon", number(letters, 'n'))
                    .put("year", number(letters, 'Y'))
                    .put("yday", number(letters, 'z'))
                    .put("weekday", letters.valueOf('l'))
                    .put("month", letters.valueOf('F'));
            parts.array().put(0, PhpInt.of(number(letters, 'U')));
            return parts.owned();
        }
    }

    @Builtin("localtime(?int $timestamp = null, bool $associative = false): array")
    static PhpArray localtime(Call call, @Nullable Long timestamp, boolean associative) {
        DateLetters letters = lettersAt(call, timestamp);
        ScratchList records = localTime(call);
        try (records) {
            ResultArray parts = ResultArray.in(call, C_NAMES.size());
            for (int at = 0; at < C_NAMES.size(); at++) {
                char letter = "siGjnYwzI".charAt(at);
                long number = number(letters, letter) - (letter == 'n' ? 1 : letter == 'Y' ? 1900 : 0);
                if (associative) {
                    parts.put(C_NAMES.get(at), number);
                } else {
                    parts.array().append(PhpInt.of(number));
                }
            }
            return parts.owned();
        }
    }

    private static DateLetters lettersAt(Call call, @Nullable Long timestamp) {
        DateLetters letters = new DateLetters(Dates.at(timestamp, TimeZones.current(call.vm())));
        Dates.touchLocalTime(call.heap());
        return letters;
    }

    private static ScratchList localTime(Call call) {
        ScratchList records = call.heap().scratchList();
        records.add(Dates.TIME_BYTES);
        records.add(Dates.ABBREVIATION_BYTES);
        return records;
    }

    private static long number(DateLetters letters, char letter) {
        return Long.parseLong(letters.valueOf(letter));
    }
}
