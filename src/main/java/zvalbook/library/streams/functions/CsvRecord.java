package zvalbook.library.streams.functions;

import java.util.function.Function;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Tag;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Call;

/** Reads one record of CSV, which goes on over further lines while a field's enclosure is open. */
final class CsvRecord {
    private final Call call;
    private final Csv dialect;
    private final Function<Scratch, String> nextLine;
    private String line;
    private int end;
    private int at;

    /** php_fgetcsv puts each field together in a block that has room for all the lines so far. */
    private final Scratch fieldBlock;

    private long linesLength;
    private Scratch lineBlock;

    /** It holds the first line's block, if that has one. Further lines are read into a block, and are empty at the end. */
    CsvRecord(Call call, Csv dialect, String firstLine, Scratch lineBlock, Function<Scratch, String> nextLine) {
        this.call = call;
        this.dialect = dialect;
        this.nextLine = nextLine;
        this.lineBlock = lineBlock;
        line = firstLine;
        end = lengthWithoutLineEnd(firstLine);
        linesLength = firstLine.length();
        fieldBlock = call.heap().scratch(linesLength + (linesLength - end) + 1);
    }

    /** The fields; a blank line has a single null. */
    PhpArray read() {
        try (fieldBlock) {
            return readFields();
        } finally {
            lineBlock.close();
        }
    }

    private PhpArray readFields() {
        Heap heap = call.heap();
        PhpArray fields = heap.newArray(0);
        if (end == 0) {
            fieldBlock.close();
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
        Scratch previous = lineBlock;
        try (previous) {
            lineBlock = call.heap().scratch();
            line = nextLine.apply(lineBlock);
            if (!line.isEmpty()) {
                linesLength += line.length();
                fieldBlock.resize(linesLength + 2);
            }
        }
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
