package zvalbook.library.streams.spl;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.streams.core.Lines;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.functions.Csv;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.StatePart;

/** Where an SplFileObject stands in its file: the line or the record that it has read, and its number. */
final class LineCursor implements StatePart {
    static final int DROP_NEW_LINE = 1;
    static final int READ_AHEAD = 2;
    static final int SKIP_EMPTY = 4;
    static final int READ_CSV = 8;

    private static final PhpString LINE = PhpString.permanent("current line");
    private static final PhpString RECORD = PhpString.permanent("current record");

    long flags;
    long maxLineLength;
    long number;
    Csv dialect = new Csv(',', '"', '\\');

    private final FileObject owner;
    private final Vm vm;
    private @Nullable PhpString line;

    /** The fields of a line of CSV. */
    private @Nullable PhpArray record;

    LineCursor(FileObject owner, Vm vm) {
        this.owner = owner;
        this.vm = vm;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Borrowed. */
    @Nullable
    PhpString line() {
        return line;
    }

    /** Borrowed. */
    @Nullable
    PhpArray record() {
        return record;
    }

    /** Borrowed; null if nothing has been read. */
    @Nullable
    Value current() {
        return line == null || (record != null && has(READ_CSV)) ? record : line;
    }

    /** Reads a line, and counts the one before it. Returns false at the end. */
    boolean readLine(boolean keepsLineEnd) {
        return readLine(keepsLineEnd, line == null ? 0 : 1);
    }

    /** spl_filesystem_file_read_ex. */
    boolean readLine(boolean keepsLineEnd, int linesPassed) {
        Stream stream = owner.stream();
        free();
        if (stream.isAtEnd()) {
            return false;
        }
        try (Scratch block = vm.heap().scratch()) {
            if (maxLineLength > 0) {
                block.resize(Math.min(maxLineLength, Long.MAX_VALUE / 2) + 1);
            }
            String text = maxLineLength > 0 ? Lines.read(stream, maxLineLength) : Lines.read(stream, block);
            int dropped =
                    keepsLineEnd || !has(DROP_NEW_LINE) ? 0 : text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0;
            free();
            line = text.isEmpty() ? PhpString.EMPTY : vm.heap().newString(text.substring(0, text.length() - dropped));
        }
        number += linesPassed;
        return true;
    }

    /** Reads a record of CSV. Returns false at the end. */
    boolean readRecord(Call call, Csv chosen) {
        do {
            if (!readLine(true)) {
                return false;
            }
        } while (has(SKIP_EMPTY) && isBlankLine());
        PhpArray fields =
                chosen.readRecord(call, line.toString(), vm.heap().scratch(line.length() + 1L), owner.stream());
        vm.heap().release(record);
        record = fields;
        return true;
    }

    private boolean isBlankLine() {
        String text = line.toString();
        return text.isEmpty() || (has(READ_CSV) && has(DROP_NEW_LINE) && (text.equals("\n") || text.equals("\r\n")));
    }

    /** Reads the iterator's next element, as the flags say. Returns false at the end. */
    boolean readElement(Call call) {
        while (readAnyElement(call)) {
            if (!has(SKIP_EMPTY) || !line.isEmpty()) {
                return true;
            }
            free();
            vm.pollInterrupt();
        }
        return false;
    }

    private boolean readAnyElement(Call call) {
        if (has(READ_CSV)) {
            return readRecord(call, dialect);
        }
        if (!owner.overrides("getcurrentline")) {
            return readLine(false);
        }
        free();
        if (owner.stream().isAtEnd()) {
            return false;
        }
        Value given = vm.callMethod(owner, "getcurrentline");
        if (!(given instanceof PhpString text)) {
            call.hold(given);
            throw vm.error(CallMessages.wrongReturnType(
                    owner.layout().displayName() + "::getCurrentLine", "string", TypeNames.given(given), ""));
        }
        number += current() == null ? 0 : 1;
        free();
        line = text;
        return true;
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LINE, line);
        edges.addIfSet(Edges.Kind.INTERNAL, RECORD, record);
        edges.addState(flags);
        edges.addState(maxLineLength);
        edges.addState(number);
        edges.addState(dialect.hashCode());
    }

    /** Forgets the line and the record. */
    @Override
    public void free() {
        vm.heap().release(line);
        vm.heap().release(record);
        line = null;
        record = null;
    }
}
