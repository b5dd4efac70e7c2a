package zvalbook.library.streams.spl;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** A FilesystemIterator over the matches of a pattern. */
@BuiltinClass(
        value = "class GlobIterator extends FilesystemIterator implements Countable {}",
        stateBytes = FileInfo.STATE_BYTES)
final class GlobIterator extends FilesystemIterator {
    private static final String SCHEME = "glob://";

    GlobIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $pattern, "
            + "int $flags = FilesystemIterator::KEY_AS_PATHNAME | FilesystemIterator::CURRENT_AS_FILEINFO)")
    void constructFromPattern(Call call, PhpString pattern, long newFlags) {
        boolean isWhole = pattern.isEmpty() || pattern.toString().startsWith(SCHEME);
        open(call, isWhole ? pattern : call.hold(vm.heap().newString(SCHEME + pattern)), newFlags);
    }

    @Builtin("#[Tentative] public function count(): int")
    long count() {
        if (names() == null) {
            throw vm.error("GlobIterator is not initialized");
        }
        return names().count();
    }

    @Override
    public @Nullable PhpFunction findMethod(String name, @Nullable PhpClass scope) {
        if (!isOpen()) {
            throw notConstructed(vm);
        }
        return super.findMethod(name, scope);
    }

    @Override
    public @Nullable PhpObject cloneState() {
        return null;
    }
}
