package zvalbook.vm.runtime.bind;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * What a VM has used that differs in its version of PHP, and is modelled only as the default version has it. The views
 * name these beside the figures that they may have touched.
 */
public final class Approximations {
    private final Set<String> used = new LinkedHashSet<>();

    private Approximations() {}

    /** In the order of their first use. */
    public static List<String> usedIn(Vm vm) {
        return List.copyOf(of(vm).used);
    }

    /** Records a use, if the profile lists the feature as approximate. */
    public static void note(Vm vm, String feature) {
        if (vm.heap().profile().approximate().contains(feature)) {
            of(vm).used.add(feature);
        }
    }

    private static Approximations of(Vm vm) {
        return vm.state(Approximations.class, Approximations::new);
    }

    /** The bindings of a function or a class, which note each call and each new object if they are approximate. */
    static Bindings watch(Vm vm, String feature, Bindings bindings) {
        return vm.heap().profile().approximate().contains(feature) ? new Watched(feature, bindings) : bindings;
    }

    private record Watched(String feature, Bindings inner) implements Bindings {
        @Override
        public Value invoke(int member, Call call) {
            note(call.vm(), feature);
            return inner.invoke(member, call);
        }

        @Override
        public PhpObject create(Vm vm, PhpClass type) {
            note(vm, feature);
            return inner.create(vm, type);
        }

        @Override
        public String declaration(int member) {
            return inner.declaration(member);
        }

        @Override
        public int methodCount() {
            return inner.methodCount();
        }

        @Override
        public int stateBytes() {
            return inner.stateBytes();
        }

        @Override
        public boolean makesObjects() {
            return inner.makesObjects();
        }
    }
}
