package zvalbook.library.streams.spl;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;

/** An SplFileObject on php://temp or php://memory. */
@BuiltinClass("class SplTempFileObject extends SplFileObject {}")
final class TempFileObject {
    private TempFileObject() {}

    @Builtin("public function __construct(int $maxMemory = 2097152)")
    static void construct(Call call, long maxMemory) {
        String name = maxMemory < 0
                ? "php://memory"
                : call.argumentCount() == 0 ? "php://temp" : "php://temp/maxmemory:" + maxMemory;
        FileObject file = (FileObject) call.self();
        Heap heap = call.heap();
        file.open(
                call.hold(heap.newString(name)),
                call.hold(heap.newString("wb")),
                false,
                Streams.of(call.vm()).defaultContext());
        file.path.set(PhpString.EMPTY);
    }
}
