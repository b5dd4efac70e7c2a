package zvalbook.library.streams.spl;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.wrappers.FileQuestions;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FileStatus;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** A FilesystemIterator whose children are those of its directories. */
@BuiltinClass(
        value = "class RecursiveDirectoryIterator extends FilesystemIterator implements RecursiveIterator {}",
        stateBytes = FileInfo.STATE_BYTES)
final class RecursiveDirectoryIterator extends FilesystemIterator {
    RecursiveDirectoryIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $directory, "
            + "int $flags = FilesystemIterator::KEY_AS_PATHNAME | FilesystemIterator::CURRENT_AS_FILEINFO)")
    void constructWithDots(Call call, PhpString directory, long newFlags) {
        open(call, directory, newFlags);
    }

    @Builtin("#[Tentative] public function hasChildren(bool $allowLinks = false): bool")
    boolean hasChildren(Call call, boolean allowLinks) {
        if (entry.isEmpty() || isAtDot()) {
            return false;
        }
        PhpString name = call.hold(requireName().retain());
        FileStatus.Kind kind = kindFromDirectory(name);
        if (kind == FileStatus.Kind.DIRECTORY || kind == FileStatus.Kind.REGULAR) {
            return kind == FileStatus.Kind.DIRECTORY;
        }
        Value type = FileQuestions.measure(vm, name, false, stat -> PhpInt.of(stat.type()));
        long found = type instanceof PhpInt number ? number.value() : 0;
        return found == Stat.LINK
                ? (allowLinks || (flags & FOLLOW_SYMLINKS) != 0) && FileQuestions.isOfType(vm, name, Stat.DIRECTORY)
                : found == Stat.DIRECTORY;
    }

    /** An entry on the disk tells its own type, so that PHP need not ask, nor fill its cache. */
    private FileStatus.@Nullable Kind kindFromDirectory(PhpString name) {
        try {
            return names() == null || names().isOfPattern()
                    ? null
                    : vm.files().lstat(name.toString()).kind();
        } catch (IOException removedSince) {
            return FileStatus.Kind.REGULAR;
        }
    }

    @Builtin("#[Tentative] public function getChildren(): RecursiveDirectoryIterator")
    PhpObject getChildren(Call call) {
        PhpString name = call.hold(requireName().retain());
        RecursiveDirectoryIterator child =
                call.hold((RecursiveDirectoryIterator) PhpClass.of(this).instantiate());
        vm.heap().release(vm.callMethod(child, "__construct", name, PhpInt.of(flags)));
        child.subPath.set(vm.heap().newString(getSubPathname()));
        child.takeClassesOf(this);
        return child.retain();
    }

    @Builtin("#[Tentative] public function getSubPath(): string")
    PhpString getSubPath() {
        return subPath.isEmpty() ? PhpString.EMPTY : subPath.get().retain();
    }

    @Builtin("#[Tentative] public function getSubPathname(): string")
    String getSubPathname() {
        return subPath.isEmpty() ? entry : subPath.get() + "/" + entry;
    }
}
