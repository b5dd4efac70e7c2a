package zvalbook.library.streams.wrappers;

import java.nio.file.AccessMode;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Stat;
import zvalbook.vm.files.User;

/** php_stat: what {@code stat()} and its family answer, for a name of any wrapper, by way of the cache. */
public final class FileQuestions {
    /** A flag of the engine's own, which a user's wrapper sees too. */
    private static final int IGNORE_OPEN_BASEDIR = 4;

    private FileQuestions() {}

    /** An owned answer from the status, or false after a warning. */
    public static Value measure(Vm vm, PhpString name, boolean followsLinks, Function<Stat, Value> question) {
        Stat stat = stat(vm, name, followsLinks, false);
        if (stat != null) {
            return question.apply(stat);
        }
        if (name.toString().indexOf('\0') >= 0) {
            Streams.of(vm).warn("Filename contains null byte");
        } else if (!name.isEmpty()) {
            Streams.of(vm).warn((followsLinks ? "stat" : "Lstat") + " failed for " + name);
        }
        return Tag.FALSE;
    }

    public static Value number(Vm vm, PhpString name, ToLongFunction<Stat> field) {
        return measure(vm, name, true, stat -> PhpInt.of(field.applyAsLong(stat)));
    }

    public static Value typeName(Vm vm, PhpString name) {
        return measure(vm, name, false, stat -> vm.heap()
                .newString(
                        switch (stat.type()) {
                            case Stat.LINK -> "link";
                            case Stat.PIPE -> "fifo";
                            case Stat.CHARACTER_DEVICE -> "char";
                            case Stat.DIRECTORY -> "dir";
                            case Stat.BLOCK_DEVICE -> "block";
                            case Stat.REGULAR -> "file";
                            case Stat.SOCKET -> "socket";
                            default -> {
                                Streams.of(vm).notice("Unknown file type (" + stat.type() + ")");
                                yield "unknown";
                            }
                        }));
    }

    /** The type is one of {@link Stat}'s. */
    public static boolean isOfType(Vm vm, PhpString name, int type) {
        Stat stat = stat(vm, name, type != Stat.LINK, true);
        return stat != null && stat.type() == type;
    }

    /** Without a mode, whether it exists. For a plain file the system is asked, and not the cache. */
    public static boolean permits(Vm vm, PhpString name, @Nullable AccessMode mode) {
        Wrappers.Located located = locate(vm, name);
        if (located == null) {
            return false;
        }
        if (located.isPlainFile()) {
            return mode == null
                    ? vm.files().find(located.name()) != null
                    : vm.files().access(located.name(), mode);
        }
        Stat stat = stat(vm, name, true, true);
        if (stat == null || mode == null) {
            return stat != null;
        }
        User user = User.current();
        int shift = stat.owner() == user.id() ? 6 : stat.group() == user.group() ? 3 : 0;
        int bit =
                switch (mode) {
                    case READ -> 4;
                    case WRITE -> 2;
                    case EXECUTE -> 1;
                };
        return (stat.mode() & bit << shift) != 0;
    }

    private static Wrappers.@Nullable Located locate(Vm vm, PhpString name) {
        String text = name.toString();
        return text.isEmpty() || text.indexOf('\0') >= 0
                ? null
                : Wrappers.of(vm).locate(text, false);
    }

    private static @Nullable Stat stat(Vm vm, PhpString name, boolean followsLinks, boolean isQuiet) {
        StatCache cache = StatCache.of(vm);
        Stat stat = cache.find(name, followsLinks);
        Wrappers.Located located = stat == null ? locate(vm, name) : null;
        if (located != null) {
            int flags = IGNORE_OPEN_BASEDIR
                    | (followsLinks ? 0 : WrapperFunctions.STREAM_URL_STAT_LINK)
                    | (isQuiet ? WrapperFunctions.STREAM_URL_STAT_QUIET : 0);
            stat = located.wrapper().stat(Streams.of(vm), located.name(), flags, null);
            if (stat != null) {
                cache.remember(name, followsLinks, stat);
            }
        }
        return stat;
    }
}
