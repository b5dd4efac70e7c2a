package zvalbook.library.streams;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Console;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The streams that lead to the VM's console. */
public final class StandardStreams {
    private StandardStreams() {}

    /** Defines STDIN, STDOUT and STDERR, which are resources 1 to 3. */
    public static void install(Vm vm) {
        Streams streams = Streams.of(vm);
        vm.constants().defineBuiltin("STDIN", streams.register(new Input(vm.console()), "php://stdin"));
        vm.constants().defineBuiltin("STDOUT", streams.register(new Descriptor(vm, false), "php://stdout"));
        vm.constants().defineBuiltin("STDERR", streams.register(new Descriptor(vm, true), "php://stderr"));
    }

    @Builtin("readline(?string $prompt = null): string|false")
    static Value readline(Call call, @Nullable PhpString prompt) {
        String line = call.vm().console().readLine(prompt == null ? "" : prompt.toString());
        call.pollInterrupt();
        return line == null ? Tag.FALSE : call.heap().newString(line);
    }

    /** Standard input, which arrives a line at a time. */
    static final class Input implements Device {
        private final Console console;
        private byte[] line = {};
        private int taken;

        Input(Console console) {
            this.console = console;
        }

        @Override
        public int stateBytes() {
            return FileDevice.STATE_BYTES;
        }

        @Override
        public boolean isBuffered() {
            return true;
        }

        @Override
        public boolean isInteractive() {
            return true;
        }

        @Override
        public int read(byte[] buffer, int length) {
            if (taken == line.length) {
                line = console.read();
                taken = 0;
            }
            int count = Math.min(length, line.length - taken);
            System.arraycopy(line, taken, buffer, 0, count);
            taken += count;
            return count;
        }
    }

    /** Standard output or error. Output buffers do not see what is written here. */
    record Descriptor(Vm vm, boolean isError) implements Device {
        @Override
        public int stateBytes() {
            return FileDevice.STATE_BYTES;
        }

        @Override
        public boolean write(byte[] bytes, int length) {
            if (isError) {
                vm.console().writeError(bytes, 0, length);
            } else {
                vm.witness().printed(bytes, length, false);
                vm.console().write(bytes, 0, length);
            }
            return true;
        }
    }

    /** php://output, which writes as {@code echo} does. */
    record Echo(Vm vm) implements Device {
        @Override
        public int stateBytes() {
            return 0;
        }

        @Override
        public boolean write(byte[] bytes, int length) {
            vm.witness().printed(bytes, length, true);
            vm.output().write(bytes, 0, length);
            return true;
        }
    }
}
