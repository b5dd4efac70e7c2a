package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.heap.ObjectLayout;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** An inline cache: the method or constructor that an instruction found for one class, from one scope. */
public record MethodSite(
        PhpClass type,
        @Nullable PhpClass scope,
        @Nullable PhpFunction method,
        @Nullable MethodSite older) implements InlineCache {
    private static final int MAX_CLASSES = 12;

    MethodSite(PhpClass type, @Nullable PhpClass scope, @Nullable PhpFunction method) {
        this(type, scope, method, null);
    }

    /** A call on objects of several classes remembers them all, up to a number at which it starts again. */
    static MethodSite added(@Nullable InlineCache cache, PhpClass type, @Nullable PhpClass scope, PhpFunction method) {
        MethodSite older = cache instanceof MethodSite site ? site : null;
        int count = 0;
        for (MethodSite site = older; site != null; site = site.older) {
            count++;
        }
        return new MethodSite(type, scope, method, count < MAX_CLASSES ? older : null);
    }

    @Nullable
    PhpFunction find(ObjectLayout layout, @Nullable PhpClass caller) {
        for (MethodSite site = this; site != null; site = site.older) {
            if (site.type == layout && site.scope == caller) {
                return site.method;
            }
        }
        return null;
    }
}
