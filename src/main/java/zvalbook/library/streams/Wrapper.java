package zvalbook.library.streams;

import java.util.Locale;
import java.util.Set;
import zvalbook.vm.ProcessFiles;

/** What a name stands for, by the rules of php_stream_locate_url_wrapper. A scheme that PHP lacks is part of a path. */
enum Wrapper {
    FILE,
    /** A {@code file://} URL with a host. */
    REMOTE_FILE,
    PHP,
    DATA,
    /** One of PHP's that zvalbook lacks. */
    UNSUPPORTED;

    private static final Set<String> UNSUPPORTED_SCHEMES =
            Set.of("http", "https", "ftp", "ftps", "glob", "phar", "compress.zlib");

    static Wrapper of(String name) {
        if (name.startsWith(DataUrl.SCHEME)) {
            return DATA;
        }
        String scheme = schemeOf(name).toLowerCase(Locale.ROOT);
        if (scheme.equals("file")) {
            return ProcessFiles.isLocalUrl(name) ? FILE : REMOTE_FILE;
        }
        return scheme.equals("php") ? PHP : UNSUPPORTED_SCHEMES.contains(scheme) ? UNSUPPORTED : FILE;
    }

    /** Empty if the name is no URL. */
    static String schemeOf(String name) {
        String scheme = name.substring(0, Math.max(0, name.indexOf("://")));
        return scheme.length() > 1 && scheme.indexOf('/') < 0 ? scheme : "";
    }

    /** As messages name the wrapper of a URL. */
    static String labelOf(String name) {
        return switch (of(name)) {
            case PHP -> "PHP";
            case DATA -> "RFC2397";
            default -> schemeOf(name);
        };
    }
}
