package zvalbook.library.streams;

import java.util.function.Supplier;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Tag;
import zvalbook.library.strings.Ascii;
import zvalbook.vm.bind.Call;

/** Reads one record of CSV, which goes on over further lines while a field's enclosure is open. */
final class CsvRecord {
    private final Csv dialect;
    private final Supplier<String> nextLine;
    private String line;
    private int end;
    private int at;

    /** The supplier gives an empty string when the lines have run out. */
    CsvRecord(Csv dialect, String firstLine, Supplier<String> nextLine) {
        this.dialect = dialect;
        this.nextLine = nextLine;
        this.line = firstLine;
        this.end = lengthWithoutLineEnd(firstLine);
    }

    /** The fields; a blank line has a single null. */
    PhpArray read(Call call) {
        Heap heap = call.heap();
        PhpArray fields = heap.newArray(0);
        if (end == 0) {
            fields.push(Tag.NULL);
            return fields;
        }
        do {
            call.pollInterrupt();
            fields.push(heap.newString(readField()));
        } while (at++ < end);
        return fields;
    }

    private String readField() {
        int start = at;
        while (start < end && line.charAt(start) != dialect.separator() && Ascii.isSpace(line.charAt(start))) {
            start++;
        }
        if (start < end && line.charAt(start) == dialect.enclosure()) {
            at = start + 1;
            String enclosed = readEnclosed();
            return enclosed + readToSeparator();
        }
        String plain = readToSeparator();
        return plain.substring(0, lengthWithoutLineEnd(plain));
    }

    private String readEnclosed() {
        StringBuilder field = new StringBuilder();
        while (at < end || continueOnNextLine(field)) {
            if (at == end) {
                continue;
            }
            char next = line.charAt(at++);
            if (next != dialect.enclosure()) {
                field.append(next);
                if (next == dialect.escape() && at < end) {
                    field.append(line.charAt(at++));
                }
            } else if (at < end && line.charAt(at) == next) {
                field.append(line.charAt(at++));
            } else {
                break;
            }
        }
        return field.toString();
    }

    private boolean continueOnNextLine(StringBuilder field) {
        field.append(line, end, line.length());
        line = nextLine.get();
        end = lengthWithoutLineEnd(line);
        at = 0;
        return !line.isEmpty();
    }

    private String readToSeparator() {
        int start = at;
        while (at < end && line.charAt(at) != dialect.separator()) {
            at++;
        }
        return line.substring(start, at);
    }

    private static int lengthWithoutLineEnd(String text) {
        if (text.endsWith("\r\n")) {
            return text.length() - 2;
        }
        return text.endsWith("\n") || text.endsWith("\r") ? text.length() - 1 : text.length();
    }
}
