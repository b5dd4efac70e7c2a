package zvalbook.library.streams.spl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.functions.Csv;
import zvalbook.library.streams.functions.StreamControl;
import zvalbook.library.streams.functions.StreamFunctions;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.FileQuestions;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.library.streams.wrappers.Opening;
import zvalbook.library.strings.formats.Scanning;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.OwnedField;

/** SplFileObject: an open stream, and an iterator over its lines. */
@BuiltinClass(
        value =
                "class SplFileObject extends SplFileInfo implements RecursiveIterator, SeekableIterator {"
                        + " const int DROP_NEW_LINE = 1; const int READ_AHEAD = 2; const int SKIP_EMPTY = 4; const int READ_CSV = 8; }",
        stateBytes = FileInfo.STATE_BYTES)
final class FileObject extends FileInfo {
    private static final String DIALECT =
            "string $separator = \",\", string $enclosure = \"\\\"\", string $escape = \"\\\\\"";
    private static final int ALL_FLAGS = 15;
    private static final PhpString STREAM = PhpString.permanent("stream");
    private static final PhpString MODE = PhpString.permanent("open mode");
    private static final PhpString OPENED_NAME = PhpString.permanent("opened name");

    private final OwnedField<Stream> stream = field(STREAM);
    private final OwnedField<PhpString> mode = field(MODE);
    private final OwnedField<PhpString> openedName = field(OPENED_NAME);
    private final LineCursor cursor;
    private boolean hasChosenEscape;

    FileObject(Vm vm, PhpClass type) {
        super(vm, type);
        cursor = own(new LineCursor(this, vm));
    }

    @Builtin(
            "public function __construct(string $filename, string $mode = \"r\", bool $useIncludePath = false, $context = null)")
    void constructOpen(Call call, PhpString filename, PhpString openMode, boolean useIncludePath, Value context) {
        FileNames.checked(call, 1, filename);
        open(filename, openMode, useIncludePath, Streams.of(vm).context(call, 4, context));
        String name = withoutLastSlash(stream().uri());
        path.set(vm.heap().newString(name.substring(0, Math.max(name.lastIndexOf('/'), 0))));
    }

    /** spl_filesystem_file_open. The arguments are borrowed. */
    void open(PhpString name, PhpString openMode, boolean usesIncludePath, StreamContext context) {
        if (!stream.isEmpty()) {
            throw vm.error("Cannot call constructor twice");
        }
        String text = name.toString();
        stream.set(reaching(text, "RuntimeException", () -> {
            if (FileQuestions.isOfType(vm, name, Stat.DIRECTORY)) {
                throw vm.error("LogicException", "Cannot use SplFileObject with directories");
            }
            return Opener.open(new Opening(
                    Streams.of(vm),
                    text,
                    new OpenMode(openMode.toString()),
                    usesIncludePath ? Opening.USE_PATH : 0,
                    context));
        }));
        vm.pending().check();
        stream().pin();
        mode.set(openMode.retain());
        fileName.set(
                withoutLastSlash(text).equals(text) ? name.retain() : vm.heap().newString(withoutLastSlash(text)));
        openedName.set(vm.heap().newString(stream().uri()));
    }

    private static String withoutLastSlash(String name) {
        return name.length() > 1 && name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
    }

    Stream stream() {
        if (stream.isEmpty() || stream.get().isClosed()) {
            throw notInitialized();
        }
        return stream.get();
    }

    @Override
    @Nullable
    String nameToResolve() {
        return openedName.isEmpty() ? null : openedName.get().toString();
    }

    @Builtin("#[Tentative] public function rewind(): void")
    void rewind(Call call) {
        if (!stream().seek(0, Whence.START)) {
            throw vm.error("RuntimeException", "Cannot rewind file " + fileName.get());
        }
        cursor.free();
        cursor.number = 0;
        if (cursor.has(LineCursor.READ_AHEAD)) {
            cursor.readElement(call);
        }
    }

    @Builtin("#[Tentative] public function eof(): bool")
    boolean eof() {
        return stream().isAtEnd();
    }

    @Builtin("#[Tentative] public function valid(): bool")
    boolean valid() {
        return cursor.has(LineCursor.READ_AHEAD) ? cursor.current() != null : !stream.isEmpty() && !eof();
    }

    @Builtin("#[Tentative] public function fgets(): string")
    PhpString fgets() {
        return lineIf(cursor.readLine(false, 1)).retain();
    }

    private PhpString lineIf(boolean wasRead) {
        if (!wasRead) {
            throw vm.error("RuntimeException", "Cannot read from file " + fileName.get());
        }
        return cursor.line() == null ? PhpString.EMPTY : cursor.line();
    }

    @Builtin("#[Tentative] public function fread(int $length): string|false")
    Value fread(Call call, long length) {
        if (length <= 0) {
            throw call.valueError(1, "must be greater than 0");
        }
        return Transfers.read(stream(), length);
    }

    @Builtin("#[Tentative] public function fgetcsv(" + DIALECT + "): array|false")
    Value fgetcsv(Call call, PhpString separator, PhpString enclosure, PhpString escape) {
        stream();
        return cursor.readRecord(call, dialectOf(call, 1, separator, enclosure, escape))
                ? cursor.record().retain()
                : Tag.FALSE;
    }

    @Builtin("#[Tentative] public function fputcsv(array $fields, " + DIALECT + ", string $eol = \"\\n\"): int|false")
    Value fputcsv(
            Call call, PhpArray fields, PhpString separator, PhpString enclosure, PhpString escape, PhpString eol) {
        return dialectOf(call, 2, separator, enclosure, escape).writeRecord(call, stream(), fields, eol);
    }

    /** What a call leaves out is as setCsvControl() has it. */
    private Csv dialectOf(Call call, int position, PhpString separator, PhpString enclosure, PhpString escape) {
        int given = call.argumentCount() - position + 1;
        Csv passed = Csv.checked(call, position, separator, enclosure, escape);
        if (given < 3 && !hasChosenEscape) {
            call.report(LibraryMessages.defaultEscapeOfFileObject(call.functionName()));
        }
        return new Csv(
                (given < 1 ? cursor.dialect : passed).separator(),
                (given < 2 ? cursor.dialect : passed).enclosure(),
                (given < 3 ? cursor.dialect : passed).escape());
    }

    @Builtin("#[Tentative] public function setCsvControl(" + DIALECT + "): void")
    void setCsvControl(Call call, PhpString separator, PhpString enclosure, PhpString escape) {
        cursor.dialect = Csv.of(call, 1, separator, enclosure, escape);
        hasChosenEscape |= call.argumentCount() >= 3;
    }

    @Builtin("#[Tentative] public function getCsvControl(): array")
    PhpArray getCsvControl() {
        Csv dialect = cursor.dialect;
        return FileNames.listOf(
                vm.heap(),
                List.of(
                        String.valueOf(dialect.separator()),
                        String.valueOf(dialect.enclosure()),
                        dialect.escape() == Csv.NO_ESCAPE ? "" : Character.toString(dialect.escape())));
    }

    @Builtin("#[Tentative] public function flock(int $operation, &$wouldBlock = null): bool")
    boolean flock(Call call, long operation, @Nullable Ref wouldBlock) {
        return StreamControl.lock(call, stream(), 1, operation, wouldBlock);
    }

    @Builtin("#[Tentative] public function fflush(): bool")
    boolean fflush() {
        return stream().flush();
    }

    @Builtin("#[Tentative] public function ftell(): int|false")
    Value ftell() {
        return StreamFunctions.countOrFalse(stream().position());
    }

    @Builtin("#[Tentative] public function fseek(int $offset, int $whence = SEEK_SET): int")
    long fseek(long offset, long whence) {
        cursor.free();
        return StreamFunctions.seek(stream(), offset, whence);
    }

    @Builtin("#[Tentative] public function fgetc(): string|false")
    Value fgetc() {
        cursor.free();
        Value next = Transfers.readByte(stream());
        cursor.number += next instanceof PhpString text && text.byteAt(0) == '\n' ? 1 : 0;
        return next;
    }

    @Builtin("#[Tentative] public function fpassthru(): int")
    long fpassthru() {
        return Transfers.print(stream());
    }

    @Builtin("#[Tentative] public function fscanf(string $format, mixed &...$vars): array|int|null")
    Value fscanf(Call call, PhpString format, List<Value> variables) {
        return Scanning.sscanf(call, call.hold(lineIf(cursor.readLine(false)).retain()), format, variables);
    }

    @Builtin("#[Tentative] public function fwrite(string $data, ?int $length = null): int|false")
    Value fwrite(PhpString data, @Nullable Long length) {
        int count = (int) (length == null ? data.length() : Math.max(0, Math.min(length, data.length())));
        return StreamFunctions.countOrFalse(stream().write(data.bytes(), 0, count));
    }

    @Builtin("#[Tentative] public function fstat(): array")
    Value fstat() {
        return StreamControl.statusOf(stream());
    }

    @Builtin("#[Tentative] public function ftruncate(int $size): bool")
    boolean ftruncate(Call call, long size) {
        if (!stream().device().canTruncate()) {
            throw vm.error("LogicException", "Can't truncate file " + fileName.get());
        }
        if (size < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        return stream().device().truncate(size);
    }

    @Builtin("#[Tentative] public function current(): string|array|false")
    Value current(Call call) {
        stream();
        if (cursor.current() == null) {
            cursor.readElement(call);
        }
        return cursor.current() == null ? Tag.FALSE : cursor.current().retain();
    }

    @Builtin("#[Tentative] public function key(): int")
    long key() {
        return cursor.number;
    }

    @Builtin("#[Tentative] public function next(): void")
    void next(Call call) {
        cursor.free();
        if (cursor.has(LineCursor.READ_AHEAD)) {
            cursor.readElement(call);
        }
        cursor.number++;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    void setFlags(long flags) {
        cursor.flags = flags;
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    long getFlags() {
        return cursor.flags & ALL_FLAGS;
    }

    @Builtin("#[Tentative] public function setMaxLineLen(int $maxLength): void")
    void setMaxLineLen(Call call, long maxLength) {
        if (maxLength < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        cursor.maxLineLength = maxLength;
    }

    @Builtin("#[Tentative] public function getMaxLineLen(): int")
    long getMaxLineLen() {
        return cursor.maxLineLength;
    }

    @Builtin("#[Tentative] public function hasChildren(): false")
    boolean hasChildren() {
        return false;
    }

    @Builtin("#[Tentative] public function getChildren(): null")
    Value getChildren() {
        return Tag.NULL;
    }

    @Builtin("#[Tentative] public function seek(int $line): void")
    void seek(Call call, long line) {
        stream();
        if (line < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        rewind(call);
        for (long passed = 0; passed < line; passed++) {
            if (!cursor.readElement(call)) {
                return;
            }
        }
        if (line > 0 && !cursor.has(LineCursor.READ_AHEAD)) {
            cursor.number++;
            cursor.free();
        }
    }

    @Builtin("#[Tentative] public function getCurrentLine(): string")
    PhpString getCurrentLine() {
        return fgets();
    }

    @Builtin("public function __toString(): string")
    PhpString lineAsText(Call call) {
        return lineIf(cursor.line() != null || cursor.readElement(call)).retain();
    }

    @Override
    void describeState(Metadata info) {
        super.describeState(info);
        if (!mode.isEmpty()) {
            info.put("\0SplFileObject\0openMode", mode.get().retain());
            info.put("\0SplFileObject\0delimiter", PhpString.ofByte(cursor.dialect.separator()));
            info.put("\0SplFileObject\0enclosure", PhpString.ofByte(cursor.dialect.enclosure()));
        }
    }

    @Override
    public @Nullable PhpFunction findMethod(String name, @Nullable PhpClass scope) {
        if (stream.isEmpty()) {
            throw notConstructed(vm);
        }
        return super.findMethod(name, scope);
    }

    @Override
    public @Nullable PhpObject cloneState() {
        return null;
    }

    @Override
    protected void beforeFree() {
        if (!stream.isEmpty() && !stream.get().isClosed()) {
            stream.get().shut();
        }
    }
}
