package zvalbook.library.streams.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.profile.Severity;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Files with names that nobody else has. */
final class TemporaryFiles {
    private static final int MAX_PREFIX_BYTES = 63;

    private TemporaryFiles() {}

    @Builtin("sys_get_temp_dir(): string")
    static String sysGetTempDir(Call call) {
        return call.vm().files().temporaryDirectory();
    }

    @Builtin("tmpfile()")
    static Value tmpfile(Call call) {
        try {
            return FileDevice.openTemporary(Streams.of(call.vm()), true);
        } catch (IOException e) {
            return Tag.FALSE;
        }
    }

    @Builtin("tempnam(string $directory, string $prefix): string|false")
    static Value tempnam(Call call, PhpString directory, PhpString prefix) {
        String folder = FileNames.checked(call, 1, directory);
        String start = FileNames.checked(call, 2, prefix);
        start = start.substring(start.lastIndexOf('/') + 1);
        start = start.substring(0, Math.min(start.length(), MAX_PREFIX_BYTES));
        ProcessFiles files = call.vm().files();
        boolean isUsable = files.isDirectory(folder) && files.access(folder, AccessMode.WRITE);
        if (!isUsable && !folder.isEmpty()) {
            call.report(Severity.NOTICE, "tempnam(): file created in the system's temporary directory");
        }
        try {
            String name = files.uniqueName(isUsable ? folder : sysGetTempDir(call), start);
            files.createPrivate(name);
            return call.heap().newString(name);
        } catch (IOException e) {
            return Tag.FALSE;
        }
    }
}
