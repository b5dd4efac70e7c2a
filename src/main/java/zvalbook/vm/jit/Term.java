package zvalbook.vm.jit;

import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Numbers;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.opcodes.Shortcuts;
import zvalbook.vm.opcodes.control.ExceptionOps;
import zvalbook.vm.opcodes.control.ReturnOps;
import zvalbook.vm.opcodes.data.ComparisonOps;
import zvalbook.vm.opcodes.data.PropertySite;
import zvalbook.vm.opcodes.data.StringOps;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.BuiltinCalls;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * An expression of the generated code. It is evaluated anew wherever it is used, unless it has been kept in a local.
 * Calls and fields come from the factories that {@link UsesMembersOf} describes, never from a name in a string.
 */
@UsesMembersOf({
    Value.class,
    Tag.class,
    PhpString.class,
    PhpArray.class,
    PhpObject.class,
    Ref.class,
    Container.class,
    Slots.class,
    ZvalRow.class,
    Heap.class,
    CycleCollector.class,
    Numbers.class,
    Concatenation.class,
    Instruction.class,
    Pending.class,
    Frame.class,
    CallStack.class,
    Routine.class,
    PhpFunction.class,
    Leaving.class,
    ReturnOps.class,
    ComparisonOps.class,
    StringOps.class,
    ExceptionOps.class,
    PhpClass.class,
    PropertyInfo.class,
    BuiltinCalls.class,
    Bindings.class,
    Shortcuts.class,
    PropertySite.class,
    CompiledCode.class,
    PureCode.class,
    PureFunction.class,
    RoutineCode.class,
    NameSite.class,
    KeySite.class,
    Double.class
})
sealed interface Term {
    Class<?> type();

    /** A variable of the JVM. */
    record Local(int index, Class<?> type) implements Term {}

    /** A number, or an object that the generated class keeps in a static final field. */
    record Constant(@Nullable Object value, Class<?> type) implements Term {}

    /** A call. The receiver, if there is one, is the first argument. */
    record Invoke(int opcode, Class<?> owner, String name, String descriptor, List<Term> arguments, Class<?> type)
            implements Term {}

    /** A field of an object. */
    record Read(Term receiver, Class<?> owner, String name, Class<?> type) implements Term {}

    /** An element of an array of longs or of objects. */
    record Element(Term array, Term index, Class<?> type) implements Term {}

    /** One instruction of the JVM, such as LADD, on its operands. */
    record Operation(int opcode, List<Term> operands, Class<?> type) implements Term {}

    /** A checked cast. */
    record Cast(Term value, Class<?> type) implements Term {}

    /** A condition, on which the generated code can jump without making a boolean. */
    sealed interface Condition extends Term {
        @Override
        default Class<?> type() {
            return boolean.class;
        }
    }

    /** Java's instanceof. */
    record Is(Term value, Class<?> kind) implements Condition {}

    /** A comparison, given as IFEQ, IFLT or IFLE. */
    record Test(Term left, int relation, Term right) implements Condition {}

    /** The opposite of a condition. */
    record Not(Term condition) implements Condition {}

    static Term of(int value) {
        return new Constant(value, int.class);
    }

    static Term of(long value) {
        return new Constant(value, long.class);
    }

    static Term of(double value) {
        return new Constant(value, double.class);
    }

    static Term of(boolean value) {
        return new Constant(value ? 1 : 0, boolean.class);
    }

    static Term of(Object value) {
        // The subclasses of these need not be public.
        Class<?> type = value instanceof PhpObject
                ? PhpObject.class
                : value instanceof PhpResource ? PhpResource.class : value.getClass();
        return new Constant(value, type);
    }

    static Term staticCall(Class<?> owner, String name, Class<?> type, String descriptor, Term... arguments) {
        return new Invoke(Opcodes.INVOKESTATIC, owner, name, descriptor, List.of(arguments), type);
    }

    /** A call whose target is known only at run time. */
    static Term staticCall(
            Class<?> owner, String name, Class<?> type, List<Class<?>> parameters, List<Term> arguments) {
        String descriptor = MethodType.methodType(type, parameters).toMethodDescriptorString();
        return new Invoke(Opcodes.INVOKESTATIC, owner, name, descriptor, arguments, type);
    }

    /** As javac does, this names the receiver's own class, in which the method may be final. */
    static Term virtualCall(Class<?> owner, String name, Class<?> type, String descriptor, Term... arguments) {
        Class<?> receiver = arguments[0].type().asSubclass(owner);
        int opcode = receiver.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        return new Invoke(opcode, receiver, name, descriptor, List.of(arguments), type);
    }

    static Term field(Class<?> owner, String name, Class<?> type, Term receiver) {
        return new Read(receiver, receiver.type().asSubclass(owner), name, type);
    }

    static Term operation(int opcode, Class<?> type, Term... operands) {
        return new Operation(opcode, List.of(operands), type);
    }

    default Term as(Class<?> narrower) {
        return new Cast(this, narrower);
    }

    default Term at(Term index) {
        return new Element(this, index, type().getComponentType());
    }

    default Term same(Term other) {
        return new Test(this, Opcodes.IFEQ, other);
    }

    default Term is(Class<?> kind) {
        return new Is(this, kind);
    }

    default Term not() {
        return new Not(this);
    }
}
