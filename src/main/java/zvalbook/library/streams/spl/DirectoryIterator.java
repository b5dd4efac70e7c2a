package zvalbook.library.streams.spl;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.devices.NameList;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.library.strings.PathNames;
import zvalbook.library.support.ForwardingWalk;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** An open directory that is also the SplFileInfo of its current entry. */
@BuiltinClass(
        value = "class DirectoryIterator extends SplFileInfo implements SeekableIterator {}",
        stateBytes = FileInfo.STATE_BYTES)
class DirectoryIterator extends FileInfo {
    static final int CURRENT_AS_SELF = 0x10;
    static final int SKIP_DOTS = 0x1000;

    private static final PhpString STREAM = PhpString.permanent("directory stream");
    private static final PhpString SUB_PATH = PhpString.permanent("sub-path");

    /** The way to it from where a recursion began. */
    final OwnedField<PhpString> subPath = field(SUB_PATH);

    long flags;

    /** Empty after the last. */
    String entry = "";

    private final OwnedField<Stream> directory = field(STREAM);
    private long index;

    DirectoryIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $directory)")
    final void constructOn(Call call, PhpString name) {
        open(call, name, CURRENT_AS_SELF);
    }

    final void open(Call call, PhpString name, long newFlags) {
        if (FileNames.checked(call, 1, name).isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        if (!path.isEmpty()) {
            throw vm.error("Directory object is already initialized");
        }
        flags = newFlags;
        open(name);
    }

    private void open(PhpString name) {
        boolean endsInSlash = name.length() > 1 && name.byteAt(name.length() - 1) == '/';
        path.set(endsInSlash ? vm.heap().newString(name.bytes(), 0, name.length() - 1) : name.retain());
        directory.set(reaching(name.toString(), "UnexpectedValueException", () -> {
            try {
                return Opener.openDirectory(
                        Streams.of(vm), name.toString(), Streams.of(vm).existingDefaultContext());
            } catch (IOException parkedAsException) {
                return null;
            }
        }));
        vm.pending().check();
        read(true);
    }

    final boolean isOpen() {
        return !directory.isEmpty() && !directory.get().isClosed();
    }

    private void checkOpen() {
        if (!isOpen()) {
            throw notInitialized();
        }
    }

    /** Null for a user's wrapper. */
    final @Nullable NameList names() {
        return isOpen() && directory.get().device() instanceof NameList names ? names : null;
    }

    private boolean isOfPattern() {
        return names() != null && names().isOfPattern();
    }

    private void read(boolean obeysFlags) {
        do {
            fileName.set(null);
            String next = isOpen() ? ((Device.Listing) directory.get().device()).next(directory.get()) : null;
            entry = next == null ? "" : next;
        } while (obeysFlags && (flags & SKIP_DOTS) != 0 && isAtDot());
    }

    final boolean isAtDot() {
        return entry.equals(".") || entry.equals("..");
    }

    final void restart(boolean obeysFlags) {
        index = 0;
        if (isOpen()) {
            directory.get().seek(0, Whence.START);
        }
        read(obeysFlags);
    }

    final void step() {
        index++;
        read(true);
    }

    @Override
    final PhpString requireName() {
        if (fileName.isEmpty()) {
            checkOpen();
            String folder = isOfPattern() ? names().directory() : path.get().toString();
            fileName.set(vm.heap().newString(folder.isEmpty() ? entry : folder + "/" + entry));
        }
        return fileName.get();
    }

    @Override
    final PhpString getPath() {
        if (!isOfPattern()) {
            return super.getPath();
        }
        return names().directory().isEmpty() ? PhpString.EMPTY : vm.heap().newString(names().directory());
    }

    @Override
    final PhpString getPathname() {
        return entry.isEmpty() ? PhpString.EMPTY : requireName().retain();
    }

    @Override
    final @Nullable String nameToResolve() {
        return isOpen() ? requireName().toString() : null;
    }

    @Override
    final void checkHasEntry() {
        if (isOpen() && entry.isEmpty()) {
            throw vm.error("RuntimeException", "Could not open file");
        }
    }

    @Builtin("#[Tentative] public function getFilename(): string")
    final String getFilename() {
        checkOpen();
        return entry;
    }

    @Builtin("#[Tentative] public function getExtension(): string")
    final PhpString extensionOfEntry() {
        return extensionOf(getFilename());
    }

    @Builtin("#[Tentative] public function getBasename(string $suffix = \"\"): string")
    final PhpString basenameOfEntry(PhpString suffix) {
        return PathNames.basename(vm.heap(), PhpString.permanent(getFilename()), suffix);
    }

    @Builtin("#[Tentative] public function isDot(): bool")
    final boolean isDot() {
        checkOpen();
        return isAtDot();
    }

    @Builtin("#[Tentative] public function rewind(): void")
    final void rewind() {
        checkOpen();
        restart(false);
    }

    @Builtin("#[Tentative] public function valid(): bool")
    final boolean valid() {
        return !getFilename().isEmpty();
    }

    @Builtin("#[Tentative] public function key(): mixed")
    final long index() {
        checkOpen();
        return index;
    }

    @Builtin("#[Tentative] public function current(): mixed")
    final Value itself() {
        checkOpen();
        return retain();
    }

    @Builtin("#[Tentative] public function next(): void")
    final void next() {
        checkOpen();
        step();
    }

    @Builtin("#[Tentative] public function seek(int $offset): void")
    final void seek(long offset) {
        if (index() > offset) {
            vm.heap().release(vm.callMethod(this, "rewind"));
        }
        while (index < offset) {
            vm.pollInterrupt();
            if (!Conversion.consumeAsBool(vm, vm.callMethod(this, "valid"))) {
                throw vm.error("OutOfBoundsException", "Seek position " + offset + " is out of range");
            }
            vm.heap().release(vm.callMethod(this, "next"));
        }
    }

    @Builtin("public function __toString(): string")
    final String entryAsText() {
        return getFilename();
    }

    boolean yieldsItself() {
        return true;
    }

    /** The owned element and key of a foreach. */
    Value element() {
        return retain();
    }

    Value key() {
        return PhpInt.of(index);
    }

    @Override
    final void describeState(Metadata info) {
        super.describeState(info);
        if (!path.isEmpty()) {
            info.put("\0DirectoryIterator\0glob", isOfPattern() ? path.get().retain() : Tag.FALSE);
            info.put(
                    "\0RecursiveDirectoryIterator\0subPathName",
                    subPath.isEmpty() ? PhpString.EMPTY : subPath.get().retain());
        }
    }

    /** A copy opens the directory again, and reads as far. */
    @Override
    public @Nullable PhpObject cloneState() {
        if (path.isEmpty()) {
            return super.cloneState();
        }
        if (!isOpen()) {
            throw vm.error("The parent constructor has not been called");
        }
        try (ValueScope scope = new ValueScope(vm)) {
            DirectoryIterator copy =
                    scope.hold((DirectoryIterator) PhpClass.of(this).allocate());
            copy.takeClassesOf(this);
            copy.flags = flags;
            copy.open(path.get());
            while (copy.index < index) {
                vm.pollInterrupt();
                copy.step();
            }
            return scope.handOver(copy);
        }
    }

    @Override
    public final @Nullable ObjectIterator iterator(boolean byRef) {
        return byRef || !ForwardingWalk.suits(this) ? null : new Walk(this);
    }

    @Override
    protected final void listPlainState(Edges edges) {
        super.listPlainState(edges);
        edges.addState(flags);
        edges.addState(index);
    }

    /** A foreach calls no methods. It keeps the element that it has made until it moves on. */
    private static final class Walk extends ObjectIterator {
        private static final PhpString ELEMENT = PhpString.permanent("current value");
        private static final int EXTRA_BYTES = 24;

        private final DirectoryIterator source;
        private final OwnedField<Value> element = field(ELEMENT);

        Walk(DirectoryIterator source) {
            super(source.vm, source, PLAIN_STATE_BYTES + EXTRA_BYTES);
            this.source = source;
        }

        @Override
        public void rewind() {
            source.restart(true);
            element.set(null);
        }

        @Override
        public boolean valid() {
            return !source.entry.isEmpty();
        }

        @Override
        public Value current() {
            if (source.yieldsItself()) {
                return source;
            }
            if (element.isEmpty()) {
                element.set(source.element());
            }
            return element.get();
        }

        @Override
        public Value key() {
            return source.key();
        }

        @Override
        public void next() {
            source.step();
            element.set(null);
        }
    }
}
