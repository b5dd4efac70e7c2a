package zvalbook.library;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.profile.Profile;
import zvalbook.vm.Console;
import zvalbook.vm.Vm;

/** For tests that only look builtins up, which must print nothing. */
public final class SilentConsole implements Console {
    public static Vm newVm() {
        return Library.newVm(new Vm.Options(Profile.PHP_8_5, Vm.Mode.SCRIPT, false, List.of()), new SilentConsole());
    }

    @Override
    public void write(byte[] bytes, int from, int to) {
        throw new AssertionError(new String(bytes, from, to - from, StandardCharsets.ISO_8859_1));
    }

    @Override
    public void writeError(byte[] bytes, int from, int to) {
        write(bytes, from, to);
    }

    @Override
    public @Nullable String readLine(String prompt) {
        return null;
    }
}
