package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.vm.opcodes.data.SiteTable;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** An inline cache: the method or constructor that an instruction found for one class, from one scope. */
public record MethodSite(
        PhpClass type, @Nullable PhpClass scope, @Nullable PhpFunction method) implements InlineCache {
    public static @Nullable MethodSite at(Instruction op, PhpClass type, @Nullable PhpClass scope) {
        if (op.cache instanceof MethodSite site) {
            return site.type == type && site.scope == scope ? site : null;
        }
        return (MethodSite) SiteTable.find(op, type, scope);
    }

    /** Null if the instruction has not met the class yet. */
    public static @Nullable PhpFunction methodAt(Instruction op, PhpClass type, @Nullable PhpClass scope) {
        MethodSite site = at(op, type, scope);
        return site == null ? null : site.method;
    }

    static void remember(Instruction op, PhpClass type, @Nullable PhpClass scope, @Nullable PhpFunction method) {
        SiteTable.remember(op, type, scope, new MethodSite(type, scope, method));
    }
}
