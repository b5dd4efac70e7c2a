package zvalbook.library.streams;

import java.io.File;
import zvalbook.heap.PhpString;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.files.FileStatus;
import zvalbook.vm.runtime.bind.Call;

/** The arguments that name files. */
final class FileNames {
    private FileNames() {}

    /** A path argument in Latin-1. */
    static String checked(Call call, int position, PhpString argument) {
        String name = argument.toString();
        if (name.indexOf('\0') >= 0) {
            throw call.valueError(position, "must not contain any null bytes");
        }
        return name;
    }

    /** Warns if a pattern or a name is longer than any path. */
    static boolean fits(Call call, String kind, String text) {
        if (text.length() >= ProcessFiles.MAX_PATH_BYTES) {
            call.warn(kind + " exceeds the maximum allowed length of " + ProcessFiles.MAX_PATH_BYTES + " characters");
        }
        return text.length() < ProcessFiles.MAX_PATH_BYTES;
    }

    /** The name as given, unless the include path is to be searched and has a file of that name. */
    static String search(Call call, String name, boolean usesIncludePath) {
        if (usesIncludePath && !name.startsWith("/") && !name.startsWith("./") && !name.startsWith("../")) {
            for (String folder : call.vm().settings().includePath().split(File.pathSeparator, -1)) {
                FileStatus found = folder.isEmpty() ? null : call.vm().files().find(folder + "/" + name);
                if (found != null && found.isRegular()) {
                    return folder + "/" + name;
                }
            }
        }
        return name;
    }
}
