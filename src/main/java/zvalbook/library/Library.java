package zvalbook.library;

import zvalbook.library.display.Displays;
import zvalbook.library.regex.PcreSettings;
import zvalbook.library.runtime.Platform;
import zvalbook.library.streams.devices.StandardStreams;
import zvalbook.library.streams.wrappers.WrappedSources;
import zvalbook.vm.Console;
import zvalbook.vm.Vm;
import zvalbook.vm.interpreter.Interpreter;

/** Makes a VM that has all of the library. */
public final class Library {
    private Library() {}

    public static Vm newVm(Vm.Options options, Console console) {
        Vm vm = new Vm(options, console, new GeneratedIndex(), new Interpreter(options.tier(), options.audit()));
        Platform.install(vm);
        PcreSettings.install(vm);
        StandardStreams.install(vm);
        vm.files().setWrappedSources(new WrappedSources(vm));
        if (options.mode() != Vm.Mode.NOTEBOOK) {
            for (String name : Displays.NAMES) {
                vm.builtins().withdrawFunction(name);
            }
        }
        return vm;
    }
}
