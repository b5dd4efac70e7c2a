package zvalbook.library.streams;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import zvalbook.heap.PhpString;
import zvalbook.vm.FilePaths;
import zvalbook.vm.bind.Call;

/** Between the names that scripts give to files, which are bytes, and Java's paths. */
final class FileNames {
    private static final String FILE_SCHEME = "file://";

    private FileNames() {}

    /** A path argument in Latin-1. */
    static String checked(Call call, int position, PhpString argument) {
        String name = argument.toString();
        if (name.indexOf('\0') >= 0) {
            throw call.valueError(position, "must not contain any null bytes");
        }
        return name;
    }

    static Path resolve(Call call, String name) throws IOException {
        if (name.isEmpty() || name.indexOf('\0') >= 0) {
            throw new NoSuchFileException(name);
        }
        String local = name.startsWith(FILE_SCHEME) ? name.substring(FILE_SCHEME.length()) : name;
        try {
            return FilePaths.resolve(call.vm().settings().workingDirectory(), local);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }

    /** The name as given, unless the include path is to be searched and has a file of that name. */
    static String search(Call call, String name, boolean usesIncludePath) {
        if (usesIncludePath && !name.startsWith("/") && !name.startsWith("./") && !name.startsWith("../")) {
            for (String folder : call.vm().settings().includePath().split(File.pathSeparator, -1)) {
                if (!folder.isEmpty() && FileFacts.isFile(call, PhpString.permanent(folder + "/" + name))) {
                    return folder + "/" + name;
                }
            }
        }
        return name;
    }

    static String of(Path path) {
        return FilePaths.nameOf(path);
    }
}
