package zvalbook.vm.opcodes.data;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectHandlers;
import zvalbook.vm.runtime.objects.PropertyAccess;

/**
 * An inline cache: the declared property that an instruction found the last time, from one scope. It holds for every
 * class that has inherited that property.
 */
public record PropertySite(PhpClass type, @Nullable PhpClass scope, PropertyInfo property, int slot, boolean writable)
        implements InlineCache {
    /** The cache of an instruction, if it holds for this object. */
    public static @Nullable PropertySite at(Frame f, Instruction op, PhpObject object) {
        if (op.cache instanceof PropertySite site) {
            return hasProperty(object, site.type, site.property) && site.scope == f.scope() ? site : null;
        }
        return (PropertySite) SiteTable.find(op, PhpClass.of(object), f.scope());
    }

    /** Whether the object is of the class, or else has inherited the same property. */
    public static boolean hasProperty(PhpObject object, PhpClass type, PropertyInfo property) {
        ObjectLayout layout = object.layout();
        return layout == type
                || (property.slot() < layout.slotCount()
                        && PhpClass.of(object).propertyAt(property.slot()) == property);
    }

    /** Whether a cached write may fill an empty slot itself, as the writes in a constructor mostly do. */
    public static boolean mayInitialize(PhpObject object) {
        return object.hasStandardHandlers()
                ? PhpClass.of(object).magic().set() == null
                : !((ObjectHandlers) object.handlers()).interceptsFirstWrite();
    }

    /** Looks up the property that operand 2 names, and fills the cache. */
    static PropertyAccess access(Frame f, Instruction op, PhpObject object) {
        boolean isConverted = op.kind2 == OperandKind.CV && !(Operands.rawTarget(f, op.op2) instanceof PhpString);
        PropertyAccess access = f.vm.handlersOf(object).property(Operands.name(f, op.op2, op.kind2), f.scope());
        if (isConverted) {
            access.copyNameToKeepIt();
        }
        PropertyInfo property = access.declared();
        if (property != null
                && access.mayBeCached()
                && !property.isHooked()
                && !property.isVirtual()
                && op.kind2 == OperandKind.CONST
                && at(f, op, object) == null) {
            boolean writable = !property.isReadonly() && property.isSettableFrom(f.scope());
            PhpClass type = PhpClass.of(object);
            SiteTable.remember(
                    op, type, f.scope(), new PropertySite(type, f.scope(), property, property.slot(), writable));
        }
        return access;
    }

    /** The first half of operand 1, which is {@code $this} if it is unused; null for UNDEF. */
    public static @Nullable Value receiver(Frame f, Instruction op) {
        return op.op1 == Instruction.NO_SLOT ? f.self : Operands.rawTarget(f, op.op1);
    }
}
