package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/** The {@link PureCode} of one function, which is compiled again or given up as it fails. */
public final class PureFunction {
    /** Each failure wastes the work done so far. */
    private static final int MAX_FAILURES = 8;

    public PureCode code = PureCode.NONE;

    final PureCode.Shape shape;

    private final Vm vm;
    private final PhpFunction function;
    private final Feedback feedback;
    private final int firstType;
    private final int secondType;
    private final int result;
    private final int frameBytes;
    private int compiledAt;
    private int failures;
    private boolean compiling;

    private PureFunction(Vm vm, PhpFunction function, PureCode.Shape shape) {
        this.vm = vm;
        this.function = function;
        this.shape = shape;
        List<Integer> arguments = shape.arguments();
        firstType = arguments.size() == 1 || arguments.size() == 2 ? arguments.get(0) : 0;
        secondType = arguments.size() == 2 ? arguments.get(1) : 0;
        result = shape.result();
        frameBytes = function.routine().current().frameBytes(arguments.size());
        feedback = RoutineCode.of(function.routine().current()).feedback;
    }

    /** The pure form of what a call leads to, if it has one for these arguments. */
    static @Nullable PureFunction of(Vm vm, PlannedCall call, PhpFunction caller) {
        PhpFunction function = call.function();
        List<Integer> arguments = new ArrayList<>();
        for (LocalValue argument : call.arguments()) {
            arguments.add(
                    argument instanceof LocalValue.Int
                            ? TypeSets.LONG
                            : argument instanceof LocalValue.Real ? TypeSets.DOUBLE : 0);
        }
        // A call on any object but $this releases it at the end, which makes a possible root. Pure code would not.
        PureFunction pure =
                call.self() != null && call.start().kind1 != OperandKind.UNUSED ? null : of(vm, function, arguments);
        return pure != null && (pure.code != PureCode.NONE || (pure.compiling && function == caller)) ? pure : null;
    }

    /** Gives a function that Java has called a pure form for such arguments as the frame has, if it can have one. */
    static @Nullable PureFunction forCallbacks(Frame f) {
        List<Integer> arguments = new ArrayList<>();
        for (int position = 0; position < Math.min(f.argumentCount, f.routine.parameterSlots); position++) {
            arguments.add(
                    f.values[position] == Tag.LONG
                            ? TypeSets.LONG
                            : f.values[position] == Tag.DOUBLE ? TypeSets.DOUBLE : 0);
        }
        return of(f.vm, f.function, arguments);
    }

    private static @Nullable PureFunction of(Vm vm, PhpFunction function, List<Integer> arguments) {
        if (function.isBuiltin()
                || arguments.contains(0)
                || arguments.size() != function.header().parameters().size()
                || arguments.size() > PureCode.MAX_ARGUMENTS) {
            return null;
        }
        Routine routine = function.routine().current();
        PureFunction pure = RoutineCode.of(routine).pure;
        if (pure == null) {
            pure = new PureFunction(vm, function, new PureCode.Shape(arguments, resultType(routine)));
            RoutineCode.of(routine).pure = pure;
            pure.compile();
        }
        return pure.shape.arguments().equals(arguments) ? pure : null;
    }

    /** The result of a callback with one or two arguments, or null if the call has to be made with a frame. */
    public @Nullable Value call(Value first, @Nullable Value second) {
        if (code == PureCode.NONE
                || !first.isOneOf(firstType)
                || (second == null ? secondType != 0 : !second.isOneOf(secondType))
                || vm.pending().needsAttention()) {
            return null;
        }
        long bits =
                code.compute(vm.stack().room() - frameBytes, bitsOf(first), second == null ? 0 : bitsOf(second), 0, 0);
        if (bits == PureCode.FAILED) {
            noteFailure();
            return null;
        }
        return result == TypeSets.BOOL
                ? Tag.of(bits != 0)
                : Tag.box(result == TypeSets.LONG ? Tag.LONG : Tag.DOUBLE, bits);
    }

    private static long bitsOf(Value number) {
        return number instanceof PhpInt integer
                ? integer.value()
                : Double.doubleToRawLongBits(((PhpFloat) number).value());
    }

    /** The one type that it has returned; 0 if there were more, or if it has handled anything but scalars. */
    private static int resultType(Routine routine) {
        Feedback feedback = RoutineCode.of(routine).feedback;
        int results = 0;
        for (Instruction op : routine.instructions) {
            int types = feedback.operandTypes(op, 0) | feedback.operandTypes(op, 1) | feedback.operandTypes(op, 2);
            boolean namesCallee = op.opcode.name().startsWith("INIT_")
                    || op.opcode.name().endsWith("_CONSTANT")
                    || op.opcode == Opcode.JMP_FRAMELESS;
            if (!namesCallee && (types & ~(TypeSets.SCALAR | TypeSets.UNDEF | Feedback.DIRECT)) != 0) {
                return 0;
            }
            results |= op.opcode == Opcode.RETURN ? TypeSets.ofValues(types) : 0;
        }
        return results == TypeSets.LONG || results == TypeSets.DOUBLE
                ? results
                : TypeSets.within(results, TypeSets.BOOL) ? TypeSets.BOOL : 0;
    }

    private void compile() {
        compiling = true;
        compiledAt = feedback.version();
        code = Objects.requireNonNullElse(
                RoutineCode.of(function.routine()).tier.attempt(this::translate), PureCode.NONE);
        compiling = false;
    }

    private PureCode translate() {
        boolean fits = shape.result() != 0
                && shape.result() == resultType(function.routine().current());
        return fits ? RegionCompiler.compilePure(vm, function, this) : PureCode.NONE;
    }

    boolean hasFailed() {
        return failures >= MAX_FAILURES;
    }

    public void noteFailure() {
        if (code != PureCode.NONE && ++failures >= MAX_FAILURES) {
            code = PureCode.NONE;
        } else if (code != PureCode.NONE && compiledAt != feedback.version()) {
            compile();
        }
    }
}
