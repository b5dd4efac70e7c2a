package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.Given;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** Reading and testing {@code $object->name}. */
public final class PropertyReads {
    private PropertyReads() {}

    public static void fetch(Frame f, Instruction op) {
        if (!copyCached(f, op)) {
            fetchSlowly(f, op, PropertyAccess.Mode.READ);
        }
    }

    public static void fetchQuietly(Frame f, Instruction op) {
        if (!copyCached(f, op)) {
            fetchSlowly(f, op, PropertyAccess.Mode.QUIET);
        }
    }

    private static boolean copyCached(Frame f, Instruction op) {
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PropertySite site = PropertySite.at(f, op, object);
            if (site != null && object.rawAt(site.slot()) != null) {
                f.copyFrom(object, site.slot(), op.result);
                f.free(op.op1, op.kind1);
                return true;
            }
        }
        return false;
    }

    private static void fetchSlowly(Frame f, Instruction op, PropertyAccess.Mode mode) {
        Value receiver = PropertySite.receiver(f, op);
        if (receiver instanceof PhpObject object) {
            if (f.isConstantExpression() && !PhpClass.of(object).isEnum()) {
                Operands.name(f, op.op2, op.kind2);
                throw f.vm.error("Fetching properties on non-enums in constant expressions is not allowed");
            }
            f.setAt(op.result, PropertySite.access(f, op, object).read(mode));
        } else {
            Given given = mode == PropertyAccess.Mode.QUIET ? null : TypeNames.given(f.read(op.op1));
            if (given != null) {
                f.vm.report(ObjectMessages.propertyReadOnScalar(
                        Operands.name(f, op.op2, op.kind2).toString(), given));
            } else {
                f.read(op.op2);
            }
            f.values[op.result] = Tag.NULL;
        }
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
    }

    public static boolean isset(Frame f, Instruction op) {
        boolean empty = op.has(Instruction.EMPTY);
        boolean has = false;
        if (PropertySite.receiver(f, op) instanceof PhpObject object) {
            PropertySite site = PropertySite.at(f, op, object);
            Value cached = site == null ? null : object.valueAt(site.slot());
            has = cached != null
                    ? empty != VariableOps.isset(f, op, cached)
                    : PropertySite.access(f, op, object)
                            .has(empty ? PropertyAccess.Test.NOT_EMPTY : PropertyAccess.Test.IS_SET);
        } else {
            f.read(op.op2);
        }
        f.free(op.op2, op.kind2);
        f.free(op.op1, op.kind1);
        return empty != has;
    }
}
