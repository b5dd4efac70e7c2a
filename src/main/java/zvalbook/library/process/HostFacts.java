package zvalbook.library.process;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Fields;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The machine and the JVM's process. Java has no uname() or getrusage(), so those are read from Linux's /proc. */
final class HostFacts {
    private static final long TICKS_PER_SECOND = 100;
    private static final long MICROSECONDS_PER_TICK = 10_000;
    private static final int BLOCK_BYTES = 512;

    /** Fields of /proc/self/stat, counted from the one after the command's name. */
    private static final int MINOR_FAULTS = 7;

    private static final int MAJOR_FAULTS = 9;
    private static final int USER_TICKS = 11;
    private static final int SYSTEM_TICKS = 12;

    private HostFacts() {}

    @Builtin("getmypid(): int|false")
    static long pid() {
        return ProcessHandle.current().pid();
    }

    @Builtin("gethostname(): string|false")
    static Value hostName(Heap heap) {
        try {
            return heap.newString(readHostName());
        } catch (IOException unknown) {
            return Tag.FALSE;
        }
    }

    /** Java's own way looks the name up in the DNS. */
    private static String readHostName() throws IOException {
        return hasProc()
                ? read("sys/kernel/hostname")
                : InetAddress.getLocalHost().getHostName();
    }

    @Builtin("php_uname(string $mode = \"a\"): string")
    static String uname(Call call, PhpString mode) {
        if (mode.length() != 1) {
            throw call.valueError(1, "must be a single character");
        }
        try {
            return part(call, (char) mode.byteAt(0));
        } catch (IOException e) {
            throw call.error("php_uname(): zvalbook cannot read " + e.getMessage());
        }
    }

    private static String part(Call call, char mode) throws IOException {
        return switch (mode) {
            case 's' -> "Linux";
            case 'n' -> readHostName();
            case 'r' -> System.getProperty("os.version");
            case 'v' -> hasProc() ? read("sys/kernel/version") : System.getProperty("os.name");
            case 'm' -> System.getProperty("os.arch").replace("amd64", "x86_64");
            case 'a' ->
                String.join(" ", part(call, 's'), part(call, 'n'), part(call, 'r'), part(call, 'v'), part(call, 'm'));
            default -> throw call.valueError(1, "must be one of \"a\", \"m\", \"n\", \"r\", \"s\", or \"v\"");
        };
    }

    /** Mode 1 asks about child processes, of which a script has none. Linux leaves the counters that are 0 here unused. */
    @Builtin("getrusage(int $mode = 0): array|false")
    static Value usage(Call call, long mode) {
        String[] stat;
        String counters;
        try {
            stat = read("self/stat").replaceFirst("(?s).*\\) ", "").split(" ", -1);
            counters = read("self/status") + "\n" + read("self/io");
        } catch (IOException notLinux) {
            return Tag.FALSE;
        }
        long user = Long.parseLong(stat[USER_TICKS]);
        long system = Long.parseLong(stat[SYSTEM_TICKS]);
        Usage usage = new Usage(call, call.hold(call.heap().newArray(0)), mode == 1);
        usage.add("oublock", counter(counters, "write_bytes") / BLOCK_BYTES);
        usage.add("inblock", counter(counters, "read_bytes") / BLOCK_BYTES);
        usage.add("msgsnd", 0);
        usage.add("msgrcv", 0);
        usage.add("maxrss", counter(counters, "VmHWM"));
        usage.add("ixrss", 0);
        usage.add("idrss", 0);
        usage.add("minflt", Long.parseLong(stat[MINOR_FAULTS]));
        usage.add("majflt", Long.parseLong(stat[MAJOR_FAULTS]));
        usage.add("nsignals", 0);
        usage.add("nvcsw", counter(counters, "voluntary_ctxt_switches"));
        usage.add("nivcsw", counter(counters, "nonvoluntary_ctxt_switches"));
        usage.add("nswap", 0);
        usage.add("utime.tv_usec", user % TICKS_PER_SECOND * MICROSECONDS_PER_TICK);
        usage.add("utime.tv_sec", user / TICKS_PER_SECOND);
        usage.add("stime.tv_usec", system % TICKS_PER_SECOND * MICROSECONDS_PER_TICK);
        usage.add("stime.tv_sec", system / TICKS_PER_SECOND);
        return usage.fields.retain();
    }

    private record Usage(Call call, PhpArray fields, boolean ofChildren) {
        void add(String name, long figure) {
            Fields.put(call.heap(), fields, "ru_" + name, PhpInt.of(ofChildren ? 0 : figure));
        }
    }

    private static long counter(String lines, String name) {
        Matcher line = Pattern.compile("(?m)^" + name + ":\\s*(\\d+)").matcher(lines);
        return line.find() ? Long.parseLong(line.group(1)) : 0;
    }

    private static boolean hasProc() {
        return Files.isDirectory(Path.of("/proc/sys/kernel"));
    }

    private static String read(String name) throws IOException {
        return Files.readString(Path.of("/proc", name), StandardCharsets.ISO_8859_1)
                .strip();
    }
}
