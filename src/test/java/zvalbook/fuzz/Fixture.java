package zvalbook.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.snapshot.Snapshot;
import zvalbook.library.Library;
import zvalbook.profile.Profile;
import zvalbook.vm.Console;
import zvalbook.vm.Outcome;
import zvalbook.vm.Vm;

/** Fixed PHP code in an audited VM. Its output goes nowhere, and {@code readline()} gives it the fuzzer's bytes. */
final class Fixture implements Console {
    private final String declarations;
    private String input = "";

    /** Kept from one input to the next, for speed, until one breaks it. */
    private @Nullable Vm sound;

    Fixture(String declarations) {
        this.declarations = declarations;
    }

    Vm newVm() {
        Vm vm = Library.newVm(new Vm.Options(Profile.DEFAULT, Vm.Mode.NOTEBOOK, true, List.of("fuzz")), this);
        if (!declarations.isEmpty()) {
            run(vm, declarations);
        }
        return vm;
    }

    /** After each cell, the heap must be sound and fit to be shown. */
    void feed(byte[] bytes, String... cells) {
        input = new String(bytes, ISO_8859_1);
        Vm vm = sound == null ? newVm() : sound;
        sound = null;
        for (String cell : cells) {
            run(vm, cell);
        }
        sound = vm;
    }

    private static void run(Vm vm, String cell) {
        if (vm.runCell(cell, "In[1]", result -> {}) instanceof Outcome.Uncaught uncaught) {
            throw new AssertionError(uncaught.className() + ": " + uncaught.message());
        }
        vm.audit();
        Snapshot.ofGlobals(vm);
    }

    @Override
    public void write(byte[] bytes, int from, int to) {}

    @Override
    public void writeError(byte[] bytes, int from, int to) {}

    @Override
    public String readLine(String prompt) {
        return input;
    }
}
