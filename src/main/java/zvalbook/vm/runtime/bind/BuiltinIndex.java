package zvalbook.vm.runtime.bind;

/** Where each builtin is found. The annotation processor writes the implementation. */
public interface BuiltinIndex {
    /** A line for each: F, C or K for a function, class or constant, then its name, its topic and its member number. */
    String entries();

    Bindings open(int topic);
}
