package zvalbook.vm.runtime.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** The builtins of one Java class, by number. The annotation processor writes the implementations. */
public interface Bindings {
    /** The PHP source of a class, that of a function from its opening parenthesis on, or why a constant is deprecated. */
    String declaration(int member);

    /** Runs a function or a method whose arguments have been checked, or reads a constant. The result is owned. */
    Value invoke(int member, Call call);

    /** The static method of this class that {@link #invoke} passes a call on to, if that is all that it does. */
    default @Nullable String adapter(int member) {
        return null;
    }

    /** The ways to call a function with no frame. See {@link Pure}. */
    default List<PureForm> pureForms(int member) {
        return List.of();
    }

    /** How many methods of the class that is member 0 are written in Java. They are its last, and the next members. */
    default int methodCount() {
        return 0;
    }

    /** See {@link BuiltinClass#stateBytes}. */
    default int stateBytes() {
        return 0;
    }

    /** Whether objects of that class, and of its subclasses, come from {@link #create}. */
    default boolean makesObjects() {
        return false;
    }

    default PhpObject create(Vm vm, PhpClass type) {
        return new PhpObject(vm.heap(), type);
    }
}
