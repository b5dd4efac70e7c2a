package zvalbook.library.streams.devices;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.vm.Console;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.Stat;
import zvalbook.vm.files.User;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The streams that lead to the VM's console. */
public final class StandardStreams {
    /** The label of the wrapper for php:// streams. */
    public static final String WRAPPER = "PHP";

    private StandardStreams() {}

    /** Defines STDIN, STDOUT and STDERR, which are resources 1 to 3. */
    public static void install(Vm vm) {
        Streams streams = Streams.of(vm);
        vm.constants().defineBuiltin("STDIN", streams.register(new Input(vm), "rb", WRAPPER, "php://stdin"));
        vm.constants()
                .defineBuiltin("STDOUT", streams.register(new Descriptor(vm, false), "wb", WRAPPER, "php://stdout"));
        vm.constants()
                .defineBuiltin("STDERR", streams.register(new Descriptor(vm, true), "wb", WRAPPER, "php://stderr"));
    }

    @Builtin("readline(?string $prompt = null): string|false")
    static Value readline(Call call, @Nullable PhpString prompt) {
        String line = call.vm().console().readLine(prompt == null ? "" : prompt.toString());
        call.pollInterrupt();
        return line == null ? Tag.FALSE : call.heap().newString(line);
    }

    /** A descriptor of the process. It is a pipe on every machine, and never a terminal. */
    public abstract static class Pipe implements Device {
        @Override
        public Kind kind() {
            return new Kind(FileDevice.LABEL, FileDevice.STATE_BYTES, this instanceof Input);
        }

        @Override
        public final Stat stat() {
            User user = User.current();
            return new Stat(0, 0, Stat.PIPE | 0600, 1, user.id(), user.group(), 0, 0, 0, 0, 0, Stat.BLOCK_BYTES, 0);
        }

        @Override
        public final long size() {
            return 0;
        }

        @Override
        public final boolean canTruncate() {
            return true;
        }

        @Override
        public final boolean canLock() {
            return true;
        }

        /** No other VM can ask for this one's console. */
        @Override
        public final Reply lock(Lock lock, boolean waits) {
            return Reply.ACCEPTED;
        }

        @Override
        public Reply setOption(Option option, long value, @Nullable Long detail) {
            return option == Option.WRITE_BUFFER ? Reply.REJECTED : Reply.UNKNOWN;
        }
    }

    /** Standard input, which arrives a line at a time. */
    public static final class Input extends Pipe {
        private final Console console;
        private byte[] line = {};
        private int taken;

        public Input(Vm vm) {
            this.console = vm.console();
        }

        @Override
        public int read(Stream stream, byte[] buffer, int offset, int length) {
            if (taken == line.length) {
                line = console.read();
                taken = 0;
            }
            int count = Math.min(length, line.length - taken);
            System.arraycopy(line, taken, buffer, offset, count);
            taken += count;
            if (count == 0) {
                stream.markEnd();
            }
            return count;
        }

        /** The console cannot be read without waiting. */
        @Override
        public Reply setOption(Option option, long value, @Nullable Long detail) {
            return option == Option.BLOCKING && value == 0 ? Reply.REJECTED : super.setOption(option, value, detail);
        }
    }

    /** Standard output or error. Output buffers do not see what is written here. */
    public static final class Descriptor extends Pipe {
        private final Vm vm;
        private final boolean isError;

        public Descriptor(Vm vm, boolean isError) {
            this.vm = vm;
            this.isError = isError;
        }

        @Override
        public int read(Stream stream, byte[] buffer, int offset, int length) {
            return FileDevice.complain(stream, "Read", Stream.CHUNK_BYTES, Errno.BAD_DESCRIPTOR.exception());
        }

        @Override
        public int write(Stream stream, byte[] bytes, int offset, int length) {
            StatCache.of(vm).fileUsed();
            if (isError) {
                vm.console().writeError(bytes, offset, offset + length);
            } else {
                vm.witness().printed(from(bytes, offset), length, false);
                vm.console().write(bytes, offset, offset + length);
            }
            return length;
        }
    }

    /** php://output, which writes as {@code echo} does. */
    public record Echo(Vm vm) implements Device {
        @Override
        public Kind kind() {
            return new Kind("Output", 0, false);
        }

        @Override
        public int read(Stream stream, byte[] buffer, int offset, int length) {
            stream.markEnd();
            return REFUSED;
        }

        @Override
        public int write(Stream stream, byte[] bytes, int offset, int length) {
            vm.witness().printed(from(bytes, offset), length, true);
            vm.output().write(bytes, offset, offset + length);
            return length;
        }
    }

    /** php://input. On the command line there is no request, and so its body is empty. */
    public record RequestBody() implements Device {
        private static final int STATE_BYTES = 16;

        @Override
        public Kind kind() {
            return new Kind("Input", STATE_BYTES, true);
        }

        @Override
        public int read(Stream stream, byte[] buffer, int offset, int length) {
            stream.markEnd();
            return 0;
        }

        @Override
        public boolean flush(Stream stream) {
            return false;
        }

        @Override
        public boolean isSeekable() {
            return true;
        }

        @Override
        public boolean seek(Stream stream, long offset, Whence whence) {
            stream.setPosition(Math.max(offset, -1));
            return offset >= 0;
        }
    }

    private static byte[] from(byte[] bytes, int offset) {
        return offset == 0 ? bytes : Arrays.copyOfRange(bytes, offset, bytes.length);
    }
}
