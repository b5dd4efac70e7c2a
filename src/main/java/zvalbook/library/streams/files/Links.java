package zvalbook.library.streams.files;

import java.io.IOException;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.vm.files.Errno;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Hard and symbolic links, which only plain files have. */
final class Links {
    private Links() {}

    @Builtin("link(string $target, string $link): bool")
    static boolean link(Call call, PhpString target, PhpString link) {
        try {
            call.vm().files().link(FileNames.checked(call, 1, target), FileNames.checked(call, 2, link));
            return true;
        } catch (IOException e) {
            call.warn(Errno.describe(e));
            return false;
        }
    }

    @Builtin("symlink(string $target, string $link): bool")
    static boolean symlink(Call call, PhpString target, PhpString link) {
        try {
            call.vm().files().symlink(FileNames.checked(call, 1, target), FileNames.checked(call, 2, link));
            return true;
        } catch (IOException e) {
            call.warn(Errno.describe(e));
            return false;
        }
    }

    @Builtin("readlink(string $path): string|false")
    static Value readlink(Call call, PhpString path) {
        try {
            return call.heap().newString(call.vm().files().readlink(FileNames.checked(call, 1, path)));
        } catch (IOException e) {
            call.warn(Errno.describe(e));
            return Tag.FALSE;
        }
    }
}
