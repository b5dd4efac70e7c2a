package zvalbook.notebook.replay;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.library.display.Displays;
import zvalbook.library.streams.wrappers.Outside;
import zvalbook.vm.runtime.frames.Frame;

/** The builtins that reach out of the VM. In a replay they give what they gave in the notebook, and do nothing. */
enum TapedFunction {
    /** PHP runs none of these. Its resources have other numbers, since it opens other streams. */
    ALWAYS("""
            chdir chmod clearstatcache closedir copy dir error_log file_exists fileatime filectime filegroup fileinode
            filemtime fileowner fileperms filesize filetype getcwd glob is_dir is_executable is_file is_link
            is_readable is_writable is_writeable link lstat mkdir opendir readdir readlink realpath rename rewinddir
            rmdir scandir stat symlink sys_get_temp_dir tempnam tmpfile touch umask unlink
            stream_get_filters stream_get_wrappers stream_resolve_include_path
            stream_register_wrapper stream_wrapper_restore get_resource_id
            show_memory display_html display_markdown display_svg display_png xdebug_debug_zval"""),

    /** These take a file's name or a URL. For one such as {@code php://memory}, PHP runs its own. */
    BY_NAME("file file_get_contents file_put_contents fopen md5_file parse_ini_file readfile sha1_file"),

    /** These take a stream, and for one in memory PHP runs its own. */
    BY_STREAM("""
            fclose feof fflush fgetc fgetcsv fgets fprintf fputcsv fputs fread fseek ftell ftruncate fwrite rewind
            stream_get_contents vfprintf fdatasync flock fpassthru fscanf fstat fsync stream_copy_to_stream
            stream_get_line stream_get_meta_data stream_set_blocking stream_set_chunk_size stream_set_read_buffer
            stream_set_timeout stream_set_write_buffer stream_supports_lock""");

    private static final Pattern READING = Pattern.compile(
            "is_.*|file(_exists|_get_contents|[acm]time|group|inode|owner|perms|size|type)?|l?stat|readlink|"
                    + "(md5|sha1)_file|parse_ini_file|readfile|realpath|glob|scandir|get.*|sys_.*|stream_(resolve.*|get_filters|get_wrappers)");

    @SuppressWarnings("ImmutableEnumChecker") // it comes from List.of
    private final List<String> names;

    TapedFunction(String names) {
        this.names = List.of(names.split("\\s+"));
    }

    static @Nullable TapedFunction of(String name) {
        for (TapedFunction kind : values()) {
            if (kind.names.contains(name)) {
                return kind;
            }
        }
        return null;
    }

    /** Whether what follows a call is the same without it. */
    static boolean onlyReads(String name) {
        return READING.matcher(name).matches() || Displays.NAMES.contains(name);
    }

    static List<String> allNames() {
        return Arrays.stream(values()).flatMap(kind -> kind.names.stream()).toList();
    }

    boolean reachesOut(Frame call) {
        return switch (this) {
            case ALWAYS -> true;
            case BY_NAME -> Outside.isName(call.argument(0).toString()) || Outside.isStream(call.argument(1));
            case BY_STREAM ->
                Outside.isStream(call.argument(0)) || (copiesStream(call) && Outside.isStream(call.argument(1)));
        };
    }

    /** What a call that reaches out does that a stand-in cannot do for it, or null. */
    static @Nullable String obstacleIn(Frame call) {
        String name = call.function.fullName();
        if (copiesStream(call) && Outside.isStream(call.argument(0)) != Outside.isStream(call.argument(1))) {
            return "copied between a file and a stream in memory";
        }
        if ((name.equals("fscanf") || name.equals("flock")) && call.argumentCount > 2) {
            return "passed a variable to " + name + "() on a file";
        }
        return name.equals("dir") ? "opened a directory with dir()" : null;
    }

    private static boolean copiesStream(Frame call) {
        return call.function.fullName().equals("stream_copy_to_stream");
    }
}
