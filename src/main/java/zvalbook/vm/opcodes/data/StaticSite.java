package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.heap.Indirect;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** An inline cache: the static property that an instruction found, and where it lives. */
public record StaticSite(PhpClass type, @Nullable PhpClass scope, PropertyInfo property, Indirect place)
        implements InlineCache {
    @Nullable
    PropertyInfo typed() {
        return property.type() == null ? null : property;
    }
}
