package zvalbook.vm.opcodes.data;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.types.Assignment;
import zvalbook.vm.runtime.types.TypedProperties;

/** {@code Class::$name}. A static property lives in the class that declares it, and its subclasses share it. */
public final class StaticPropertyOps {
    private static final List<Opcode> OPCODES = List.of(Opcode.values());

    private StaticPropertyOps() {}

    public static void fetch(Frame f, Instruction op, PropertyAccess.Mode mode) {
        StaticSite site = find(f, op, mode);
        if (mode == PropertyAccess.Mode.READ
                || mode == PropertyAccess.Mode.QUIET
                || (mode == PropertyAccess.Mode.UNSET && site.place().get() == null)) {
            Value value = site == null ? null : site.place().get();
            f.setAt(op.result, value == null ? Tag.NULL : value.deref().retain());
        } else if (!site.property().isSettableFrom(f.scope()) && site.place().get() instanceof PhpObject object) {
            f.values[op.result] = object.retain();
        } else {
            checkSettable(f, site, "indirectly modify");
            if (site.typed() != null) {
                ReferenceOps.prepareTyped(f, op, site.place(), site.property());
            }
            f.values[op.result] = site.place();
        }
    }

    public static void assign(Frame f, Instruction op) {
        StaticSite site = find(f, op, PropertyAccess.Mode.WRITE);
        checkSettable(f, site, "modify");
        Value value = f.take(op.data, op.dataKind);
        Value checked = TypedProperties.check(f.vm, site.property(), value, f.isStrict());
        Assignment.offerTemporary(f.heap, site.place(), checked);
        Updates.store(f, op, site.place(), checked);
    }

    public static void assignOp(Frame f, Instruction op) {
        StaticSite site = find(f, op, PropertyAccess.Mode.UPDATE);
        checkSettable(f, site, "indirectly modify");
        Updates.combine(f, op, OPCODES.get(op.extended), site.place(), site.typed(), f.read(op.data));
        f.free(op.data, op.dataKind);
    }

    public static void assignReference(Frame f, Instruction op) {
        StaticSite site = find(f, op, PropertyAccess.Mode.WRITE);
        checkSettable(f, site, "indirectly modify");
        ReferenceOps.bind(f, op, site.place(), site.typed(), op.data, op.dataKind);
    }

    public static void step(Frame f, Instruction op) {
        StaticSite site = find(f, op, PropertyAccess.Mode.UPDATE);
        checkSettable(f, site, "indirectly modify");
        Updates.step(f, op, site.place(), site.typed());
    }

    public static boolean isset(Frame f, Instruction op) {
        StaticSite site = find(f, op, PropertyAccess.Mode.QUIET);
        return VariableOps.isset(f, op, site == null ? null : site.place().get());
    }

    public static void unset(Frame f, Instruction op) {
        PhpClass type = ClassOps.resolve(f, op, op.op2, op.kind2);
        throw f.vm.error(
                "Attempt to unset static property " + type.displayName() + "::$" + Operands.name(f, op.op1, op.kind1));
    }

    /** Consumes the name. Only a quiet search returns null. */
    private static @Nullable StaticSite find(Frame f, Instruction op, PropertyAccess.Mode mode) {
        StaticSite site = op.cache instanceof StaticSite cached && cached.scope() == f.scope() ? cached : null;
        if (site == null || op.kind2 != OperandKind.CONST) {
            PhpClass type = ClassOps.resolve(f, op, op.op2, op.kind2);
            site = site != null && site.type() == type ? site : (StaticSite) SiteTable.find(op, type, f.scope());
            site = site != null ? site : lookUp(f, op, type, mode == PropertyAccess.Mode.QUIET);
        }
        if ((mode == PropertyAccess.Mode.READ || mode == PropertyAccess.Mode.UPDATE)
                && site.place().get() == null) {
            throw f.vm.error("Typed static property " + site.property().fullName()
                    + " must not be accessed before initialization");
        }
        return site;
    }

    private static @Nullable StaticSite lookUp(Frame f, Instruction op, PhpClass type, boolean quiet) {
        PhpString name = Operands.name(f, op.op1, op.kind1);
        PropertyInfo property = type.property(name);
        boolean hidden = property != null && !property.isVisibleFrom(f.scope());
        String fullName = type.displayName() + "::$" + name;
        f.free(op.op1, op.kind1);
        if (hidden || property == null || !property.isStatic()) {
            if (quiet) {
                return null;
            }
            throw hidden
                    ? f.vm.error("Cannot access " + Visibility.of(property.modifiers()) + " property " + fullName)
                    : f.vm.error(ObjectMessages.undeclaredStaticProperty(fullName));
        }
        type.values().prepareStatics();
        StaticSite site = new StaticSite(
                type, f.scope(), property, property.owner().values().staticPlace(property));
        if (type.isTrait()) {
            f.vm.report(ObjectMessages.staticPropertyOfTrait(fullName));
        } else if (op.kind1 == OperandKind.CONST) {
            SiteTable.remember(op, type, f.scope(), site);
        }
        return site;
    }

    private static void checkSettable(Frame f, StaticSite site, String verb) {
        if (!site.property().isSettableFrom(f.scope())) {
            throw f.vm.error(site.property().describeRefusal(verb, f.scope()));
        }
    }
}
