package zvalbook.vm.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;

/**
 * Converts between PHP's file names, which are bytes, and Java's paths. On Unix, a path that is made from a string goes
 * through the locale's character set, which may not have the name. One that is made from a URI keeps every byte.
 */
public final class FilePaths {
    private static final boolean NAMES_ARE_BYTES = File.separatorChar == '/';

    private FilePaths() {}

    /** A name in Latin-1, taken from an absolute directory. A name that no file can have is an InvalidPathException. */
    public static Path resolve(Path directory, String name) {
        if (!NAMES_ARE_BYTES || isAscii(name) || name.indexOf('\0') >= 0) {
            return directory.resolve(Latin1.decode(name));
        }
        String absolute = (name.startsWith("/") ? name : nameOf(directory) + "/" + name).replaceAll("/+", "/");
        String escaped = URLEncoder.encode(absolute, ISO_8859_1).replace("+", "%20");
        return Path.of(URI.create("file://" + escaped.replace("%2F", "/")));
    }

    /** A name in Latin-1 that stays relative if it is, as the target of a link does. */
    public static Path unresolved(String name) {
        Path absolute = resolve(Path.of("/"), name);
        return name.startsWith("/") ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    /** The name of a path, in Latin-1. */
    public static String nameOf(Path path) {
        if (!NAMES_ARE_BYTES || isAscii(path.toString())) {
            return Latin1.encode(path.toString());
        }
        String escaped = Path.of("/").resolve(path).toUri().getRawPath();
        String absolute = URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1);
        // The URI of a directory ends in a slash.
        return absolute.substring(path.isAbsolute() ? 0 : 1, absolute.length() - (absolute.endsWith("/") ? 1 : 0));
    }

    private static boolean isAscii(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) > Byte.MAX_VALUE) {
                return false;
            }
        }
        return true;
    }
}
