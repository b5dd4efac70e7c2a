package zvalbook.vm.jit;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.vm.opcodes.Shortcuts;

/** An expression of the generated code. It is evaluated anew wherever it is used, unless it has been kept in a local. */
sealed interface Term {
    Class<?> type();

    /** A variable of the JVM. */
    record Local(int index, Class<?> type) implements Term {}

    /** A number, or an object that the generated class keeps in a static final field. */
    record Constant(@Nullable Object value, Class<?> type) implements Term {}

    /** A call. The receiver, if there is one, is the first argument. */
    record Invoke(Method method, List<Term> arguments, Class<?> type) implements Term {}

    /** A field of an object. */
    record Read(Term owner, Field field, Class<?> type) implements Term {}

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

    static Term call(Class<?> owner, String name, Term... arguments) {
        Method method = JavaMembers.method(owner, name);
        return new Invoke(method, List.of(arguments), method.getReturnType());
    }

    static Term shortcut(String name, Term... arguments) {
        return call(Shortcuts.class, name, arguments);
    }

    static Term operation(int opcode, Class<?> type, Term... operands) {
        return new Operation(opcode, List.of(operands), type);
    }

    /** Calls the one public method of this name. */
    default Term invoke(String name, Term... arguments) {
        Method method = JavaMembers.method(type(), name);
        List<Term> all = new ArrayList<>(List.of(arguments));
        all.add(0, this);
        return new Invoke(method, all, method.getReturnType());
    }

    default Term field(String name) {
        Field field = JavaMembers.field(type(), name);
        return new Read(this, field, field.getType());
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
