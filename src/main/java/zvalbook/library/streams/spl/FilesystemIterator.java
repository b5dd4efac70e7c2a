package zvalbook.library.streams.spl;

import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A DirectoryIterator whose flags choose its keys and elements. */
@BuiltinClass(
        value = "class FilesystemIterator extends DirectoryIterator { const int CURRENT_MODE_MASK = 240;"
                + " const int CURRENT_AS_PATHNAME = 32; const int CURRENT_AS_FILEINFO = 0; const int CURRENT_AS_SELF = 16;"
                + " const int KEY_MODE_MASK = 3840; const int KEY_AS_PATHNAME = 0; const int FOLLOW_SYMLINKS = 16384;"
                + " const int KEY_AS_FILENAME = 256; const int NEW_CURRENT_AND_KEY = 256; const int OTHER_MODE_MASK = 28672;"
                + " const int SKIP_DOTS = 4096; const int UNIX_PATHS = 8192; }",
        stateBytes = FileInfo.STATE_BYTES)
class FilesystemIterator extends DirectoryIterator {
    static final int FOLLOW_SYMLINKS = 0x4000;

    private static final int CURRENT_MODE = 0xf0;
    private static final int CURRENT_AS_PATHNAME = 0x20;
    private static final int KEY_MODE = 0xf00;
    private static final int KEY_AS_FILENAME = 0x100;
    private static final int ALL_MODES = 0x7ff0;

    FilesystemIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin(
            "public function __construct(string $directory, "
                    + "int $flags = FilesystemIterator::KEY_AS_PATHNAME | FilesystemIterator::CURRENT_AS_FILEINFO | FilesystemIterator::SKIP_DOTS)")
    final void constructWithFlags(Call call, PhpString directory, long newFlags) {
        open(call, directory, newFlags);
    }

    @Builtin("#[Tentative] public function rewind(): void")
    final void rewindPastDots() {
        restart(true);
    }

    @Override
    final boolean yieldsItself() {
        return (flags & CURRENT_AS_PATHNAME) == 0 && (flags & CURRENT_MODE) != 0;
    }

    @Override
    @Builtin("#[Tentative] public function current(): string|SplFileInfo|FilesystemIterator")
    final Value element() {
        if (yieldsItself()) {
            return retain();
        }
        PhpString name = requireName();
        return (flags & CURRENT_AS_PATHNAME) != 0 ? name.retain() : newInfo(infoClass());
    }

    @Override
    @Builtin("#[Tentative] public function key(): string")
    final Value key() {
        return (flags & KEY_MODE) == KEY_AS_FILENAME
                ? vm.heap().newString(entry)
                : requireName().retain();
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    final long getFlags() {
        return flags & ALL_MODES;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    final void setFlags(long newFlags) {
        flags = (flags & ~ALL_MODES) | (newFlags & ALL_MODES);
    }
}
