package zvalbook.vm.runtime.bind;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.Vm;

/** Tells a name that real PHP has from a misspelt one.  */
public final class Omissions {
    private Omissions() {}

    /** What to add to the message about a name that was not found: nothing, unless real PHP would have found it. */
    public static String note(Vm vm, Symbol.Kind kind, String name) {
        String bare = name.startsWith("\\") ? name.substring(1) : name;
        String extension = extensionOf(vm, Symbol.of(kind, bare));
        if (extension == null) {
            return "";
        }
        String origin = extension.equals("Core") ? "core" : extension + " extension";
        return ": zvalbook does not support " + bare + " from PHP's " + origin;
    }

    /** The extension that has this name in real PHP, or null if none does. */
    public static @Nullable String extensionOf(Vm vm, Symbol symbol) {
        return vm.builtins().phpNames().extensionOf(symbol);
    }
}
