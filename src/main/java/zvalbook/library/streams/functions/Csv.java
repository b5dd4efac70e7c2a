package zvalbook.library.streams.functions;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.streams.core.Lines;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The CSV functions, and the three special characters of one dialect. */
public record Csv(char separator, char enclosure, int escape) {
    public static final int NO_ESCAPE = -1;

    @Builtin("fgetcsv($stream, ?int $length = null, string $separator = \",\", string $enclosure = \"\\\"\", "
            + "string $escape = \"\\\\\"): array|false")
    static Value fgetcsv(
            Call call,
            Value stream,
            @Nullable Long length,
            PhpString separator,
            PhpString enclosure,
            PhpString escape) {
        Stream source = Stream.of(call, 1, stream);
        Csv dialect = of(call, 3, separator, enclosure, escape);
        if (length != null && (length < 0 || length == Long.MAX_VALUE)) {
            throw call.valueError(2, "must be between 0 and " + (Long.MAX_VALUE - 1));
        }
        try (Scratch lineBlock = call.heap().scratch()) {
            boolean isLimited = length != null && length > 0;
            if (isLimited) {
                lineBlock.resize(length + 1);
            }
            String line = isLimited ? Lines.read(source, length) : Lines.read(source, lineBlock);
            if (line.isEmpty()) {
                return Tag.FALSE;
            }
            return dialect.readRecord(call, line, lineBlock, source);
        }
    }

    @Builtin("str_getcsv(string $string, string $separator = \",\", string $enclosure = \"\\\"\", "
            + "string $escape = \"\\\\\"): array")
    static PhpArray strGetcsv(Call call, PhpString string, PhpString separator, PhpString enclosure, PhpString escape) {
        return new CsvRecord(
                        call,
                        of(call, 2, separator, enclosure, escape),
                        string.toString(),
                        call.heap().scratch(),
                        block -> "")
                .read();
    }

    @Builtin("fputcsv($stream, array $fields, string $separator = \",\", string $enclosure = \"\\\"\", "
            + "string $escape = \"\\\\\", string $eol = \"\\n\"): int|false")
    static Value fputcsv(
            Call call,
            Value stream,
            PhpArray fields,
            PhpString separator,
            PhpString enclosure,
            PhpString escape,
            PhpString eol) {
        Stream target = Stream.of(call, 1, stream);
        return of(call, 3, separator, enclosure, escape).writeRecord(call, target, fields, eol);
    }

    /** The owned fields of a record that starts with a line, and may go on in the stream. */
    public PhpArray readRecord(Call call, String line, Scratch lineBlock, Stream source) {
        return new CsvRecord(call, this, line, lineBlock, block -> Lines.read(source, block)).read();
    }

    /** Returns the bytes written, or false. */
    public Value writeRecord(Call call, Stream target, PhpArray fields, PhpString eol) {
        try (TextBuffer line = TextBuffer.builder(call)) {
            int left = fields.count();
            for (PhpArray.Entry field : fields.entries()) {
                PhpString text = Conversion.toString(call, field.value());
                write(text, line);
                if (--left > 0) {
                    line.append(separator);
                }
                call.heap().release(text);
            }
            line.append(eol);
            return StreamFunctions.countOrFalse(target.write(line.bytes(), 0, line.length()));
        }
    }

    /** From the three arguments that start at a position. */
    public static Csv of(Call call, int position, PhpString separator, PhpString enclosure, PhpString escape) {
        Csv dialect = checked(call, position, separator, enclosure, escape);
        if (call.argumentCount() < position + 2) {
            call.report(LibraryMessages.defaultEscape(call.functionName()));
        }
        return dialect;
    }

    /** As {@link #of}, whether or not the call has left any out. */
    public static Csv checked(Call call, int position, PhpString separator, PhpString enclosure, PhpString escape) {
        if (separator.length() != 1 || enclosure.length() != 1) {
            throw call.valueError(separator.length() != 1 ? position : position + 1, "must be a single character");
        }
        if (escape.length() > 1) {
            throw call.valueError(position + 2, "must be empty or a single character");
        }
        int escapeByte = escape.isEmpty() ? NO_ESCAPE : escape.byteAt(0);
        return new Csv((char) separator.byteAt(0), (char) enclosure.byteAt(0), escapeByte);
    }

    private void write(PhpString field, TextBuffer line) {
        if (!needsEnclosure(field)) {
            line.append(field);
            return;
        }
        line.append(enclosure);
        boolean isEscaped = false;
        for (int i = 0; i < field.length(); i++) {
            int next = field.byteAt(i);
            if (next == enclosure && next != escape && !isEscaped) {
                line.append(enclosure);
            }
            isEscaped = next == escape;
            line.append(next);
        }
        line.append(enclosure);
    }

    private boolean needsEnclosure(PhpString field) {
        for (int i = 0; i < field.length(); i++) {
            int next = field.byteAt(i);
            if (next == separator || next == enclosure || next == escape || " \t\r\n".indexOf(next) >= 0) {
                return true;
            }
        }
        return false;
    }
}
