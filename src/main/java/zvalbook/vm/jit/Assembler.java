package zvalbook.vm.jit;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.frames.Frame;

/** Implements the one abstract method of a class from terms, and loads the subclass. It knows nothing of PHP. */
final class Assembler {
    static final Term THIS = new Term.Local(0, CompiledCode.class);
    static final Term FRAME = new Term.Local(1, Frame.class);
    static final Term DEPTH = new Term.Local(2, int.class);
    static final Term NULL = new Term.Constant(null, Object.class);

    private final String base;
    private final String name;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final MethodVisitor code;
    private final List<Term.Constant> constants = new ArrayList<>();
    private int nextLocal;
    private boolean usesFrame;

    /** The label shows in profilers. */
    Assembler(Class<?> superclass, String label) {
        Method implemented = abstractMethodOf(superclass);
        base = Type.getInternalName(superclass);
        name = base + "_" + label;
        String descriptor = Type.getMethodDescriptor(implemented);
        nextLocal = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, base, null);
        code = writer.visitMethod(Opcodes.ACC_PUBLIC, implemented.getName(), descriptor, null, null);
    }

    private static Method abstractMethodOf(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) {
                return method;
            }
        }
        throw new IllegalArgumentException(type + " has no abstract method");
    }

    /** Whether anything so far has needed {@link #FRAME}. */
    boolean usesFrame() {
        return usesFrame;
    }

    /** Evaluates a term once, here. */
    Term keep(Term term) {
        return term instanceof Term.Local || term instanceof Term.Constant ? term : copy(term);
    }

    /** As {@link #keep}, also for a local that may be assigned later. */
    Term copy(Term term) {
        Term.Local local = newLocal(term.type());
        assign(local, term);
        return local;
    }

    Term.Local newLocal(Class<?> type) {
        Term.Local local = new Term.Local(nextLocal, type);
        nextLocal += Type.getType(type).getSize();
        return local;
    }

    int localCount() {
        return nextLocal;
    }

    /** Lets the locals from this one on be used again. */
    void dropLocalsFrom(int index) {
        nextLocal = index;
    }

    /** Stores into a local, a field or an element. */
    void assign(Term target, Term value) {
        if (target instanceof Term.Local local) {
            push(value);
            code.visitVarInsn(Type.getType(local.type()).getOpcode(Opcodes.ISTORE), local.index());
        } else if (target instanceof Term.Read read) {
            push(read.receiver());
            push(value);
            access(Opcodes.PUTFIELD, read);
        } else {
            Term.Element element = (Term.Element) target;
            push(element.array());
            push(element.index());
            push(value);
            code.visitInsn(Type.getType(element.type()).getOpcode(Opcodes.IASTORE));
        }
    }

    /** Makes a call for its effect. */
    void run(Term call) {
        push(call);
        if (call.type() != void.class) {
            code.visitInsn(Opcodes.POP);
        }
    }

    void leaveWith(Term result) {
        push(result);
        code.visitInsn(Type.getType(result.type()).getOpcode(Opcodes.IRETURN));
    }

    void mark(Label label) {
        code.visitLabel(label);
    }

    void jump(Label label) {
        code.visitJumpInsn(Opcodes.GOTO, label);
    }

    void jumpIf(Term condition, Label label) {
        branch(condition, true, label);
    }

    void jumpUnless(Term condition, Label label) {
        branch(condition, false, label);
    }

    void select(Term key, SortedMap<Integer, Label> cases, Label otherwise) {
        push(key);
        int[] keys = new int[cases.size()];
        int at = 0;
        for (int value : cases.keySet()) {
            keys[at++] = value;
        }
        code.visitLookupSwitchInsn(otherwise, keys, cases.values().toArray(new Label[0]));
    }

    private void branch(Term condition, boolean wanted, Label label) {
        if (condition instanceof Term.Not not) {
            branch(not.condition(), !wanted, label);
        } else if (condition instanceof Term.Test test) {
            compare(test, wanted ? test.relation() : opposite(test.relation()), label);
        } else {
            push(condition);
            code.visitJumpInsn(wanted ? Opcodes.IFNE : Opcodes.IFEQ, label);
        }
    }

    private static int opposite(int relation) {
        return relation == Opcodes.IFEQ ? Opcodes.IFNE : relation == Opcodes.IFLT ? Opcodes.IFGE : Opcodes.IFGT;
    }

    private void compare(Term.Test test, int relation, Label label) {
        Class<?> type = test.left().type();
        push(test.left());
        push(test.right());
        if (type == long.class || type == double.class) {
            // DCMPG makes NaN neither less nor equal.
            code.visitInsn(type == long.class ? Opcodes.LCMP : Opcodes.DCMPG);
            code.visitJumpInsn(relation, label);
        } else {
            int equal = type.isPrimitive() ? Opcodes.IF_ICMPEQ : Opcodes.IF_ACMPEQ;
            code.visitJumpInsn(relation - Opcodes.IFEQ + equal, label);
        }
    }

    private void push(Term term) {
        if (term instanceof Term.Local local) {
            usesFrame |= term == FRAME;
            code.visitVarInsn(Type.getType(local.type()).getOpcode(Opcodes.ILOAD), local.index());
        } else if (term instanceof Term.Constant constant) {
            pushConstant(constant);
        } else if (term instanceof Term.Invoke invoke) {
            pushAll(invoke.arguments());
            invoke(invoke);
        } else if (term instanceof Term.Read read) {
            push(read.receiver());
            access(Opcodes.GETFIELD, read);
        } else if (term instanceof Term.Element element) {
            push(element.array());
            push(element.index());
            code.visitInsn(Type.getType(element.type()).getOpcode(Opcodes.IALOAD));
        } else if (term instanceof Term.Operation operation) {
            pushAll(operation.operands());
            code.visitInsn(operation.opcode());
        } else if (term instanceof Term.Cast cast) {
            push(cast.value());
            code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(cast.type()));
        } else if (term instanceof Term.Is test) {
            push(test.value());
            code.visitTypeInsn(Opcodes.INSTANCEOF, Type.getInternalName(test.kind()));
        } else {
            pushTruth(term);
        }
    }

    private void pushAll(List<Term> terms) {
        for (Term term : terms) {
            push(term);
        }
    }

    private void pushTruth(Term condition) {
        Label no = new Label();
        Label end = new Label();
        jumpUnless(condition, no);
        pushInt(1);
        jump(end);
        mark(no);
        pushInt(0);
        mark(end);
    }

    private void pushConstant(Term.Constant constant) {
        if (constant.value() == null) {
            code.visitInsn(Opcodes.ACONST_NULL);
        } else if (constant.value() instanceof Integer number) {
            pushInt(number);
        } else if (constant.type().isPrimitive()) {
            code.visitLdcInsn(constant.value());
        } else {
            int index = 0;
            while (index < constants.size() && constants.get(index).value() != constant.value()) {
                index++;
            }
            if (index == constants.size()) {
                constants.add(constant);
            }
            code.visitFieldInsn(
                    Opcodes.GETSTATIC,
                    name,
                    "c" + index,
                    Type.getDescriptor(constants.get(index).type()));
        }
    }

    private void pushInt(int value) {
        if (value >= 0 && value <= 5) {
            code.visitInsn(Opcodes.ICONST_0 + value);
        } else if (value == (short) value) {
            code.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            code.visitLdcInsn(value);
        }
    }

    private void invoke(Term.Invoke call) {
        Class<?> owner = call.owner();
        code.visitMethodInsn(
                call.opcode(), Type.getInternalName(owner), call.name(), call.descriptor(), owner.isInterface());
    }

    private void access(int opcode, Term.Read field) {
        code.visitFieldInsn(
                opcode, Type.getInternalName(field.owner()), field.name(), Type.getDescriptor(field.type()));
    }

    /** The bytes of the method so far. */
    int size() {
        Label here = new Label();
        mark(here);
        return here.getOffset();
    }

    /** A hidden class is unloaded as soon as nothing refers to its instance. */
    Object load() {
        code.visitMaxs(0, 0);
        writeConstructor();
        Object[] values = writeConstants();
        try {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(writer.toByteArray(), values, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException refused) {
            throw new VmFault("the JVM refused compiled code", refused);
        }
    }

    private void writeConstructor() {
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, base, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
    }

    private Object[] writeConstants() {
        MethodVisitor initializer = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        pushClassData(initializer);
        Object[] values = new Object[constants.size()];
        for (int index = 0; index < values.length; index++) {
            Type type = Type.getType(constants.get(index).type());
            values[index] = constants.get(index).value();
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + index, type.getDescriptor(), null, null);
            initializer.visitInsn(Opcodes.DUP);
            initializer.visitLdcInsn(index);
            initializer.visitInsn(Opcodes.AALOAD);
            initializer.visitTypeInsn(Opcodes.CHECKCAST, type.getInternalName());
            initializer.visitFieldInsn(Opcodes.PUTSTATIC, name, "c" + index, type.getDescriptor());
        }
        initializer.visitInsn(Opcodes.RETURN);
        initializer.visitMaxs(0, 0);
        return values;
    }

    /** Pushes the array that {@link #load} has given the class. */
    private static void pushClassData(MethodVisitor initializer) {
        String handles = Type.getInternalName(MethodHandles.class);
        String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
        String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
        initializer.visitMethodInsn(Opcodes.INVOKESTATIC, handles, "lookup", "()" + lookup, false);
        initializer.visitLdcInsn("_");
        initializer.visitLdcInsn(Type.getType(Object[].class));
        initializer.visitMethodInsn(Opcodes.INVOKESTATIC, handles, "classData", classData, false);
        initializer.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Object[].class));
    }
}
