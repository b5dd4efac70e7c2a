package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.TryRegion;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Engine;
import zvalbook.vm.Vm;

/** A function's body made ready to run: the shape of its frames, and a pool of spare ones with the literals in place. */
public final class Routine {
    private static final int FRAME_HEADER_BYTES = 80;
    static final int ZVAL_BYTES = 16;
    private static final int MAX_SPARE_FRAMES = 128;
    private static final Frame[] NO_FRAMES = {};

    public final Instruction[] instructions;
    public final List<TryRegion> tryRegions;
    public final Parameter[] parameters;

    /** The parameters that have a slot to be passed into, which is all but a variadic one. */
    public final int parameterSlots;

    public final int variableCount;
    public final int firstLiteral;
    public final boolean isScript;
    public final boolean hasFinally;
    public final boolean strictTypes;
    public final boolean takesReferences;
    /** A bit for each of the first parameters that has a slot and is passed by value. */
    private final long valueSlots;

    /** For each parameter slot, the types that pass with no further check. */
    public final int[] acceptedTypes;
    /** The same for its result. */
    public final int acceptedResults;

    /** The same for the arguments of a variadic parameter. */
    public final int acceptedExtras;

    public final Engine.RoutineState compiled;

    private final Vm vm;
    private final FunctionCode code;
    private final List<PhpString> variables;
    private final List<Value> literals;
    private final int frameBytes;
    private final BitSet silenceSlots = new BitSet();

    /** A stack of spare frames. One that is taken stays in its place, where it mostly comes back to, which spares two stores. */
    private @Nullable Frame[] spare = NO_FRAMES;

    private int spareCount;
    private @Nullable Frame soleFrame;
    private boolean hasMadeFrame;

    private @Nullable Routine replacement;

    private Routine(Vm vm, FunctionCode code, Body body, int engineSlots) {
        this.vm = vm;
        this.code = code;
        parameters = code.header().parameters().toArray(new Parameter[0]);
        instructions = body.instructions().toArray(new Instruction[0]);
        tryRegions = body.tryRegions();
        variables = body.variables();
        literals = body.literals();
        parameterSlots = slotsFor(code.header().parameters());

        compiled = vm.engine().newState(instructions);
        variableCount = variables.size();
        firstLiteral = body.firstLiteral();
        isScript = code.header().kind() == FunctionCode.Kind.SCRIPT;
        // Closure::__invoke() has the header of a closure, and is still a builtin.
        strictTypes = code.header().strictTypes() && instructions.length > 0;
        frameBytes = FRAME_HEADER_BYTES + ZVAL_BYTES * engineSlots;
        acceptedTypes = new int[parameterSlots];
        for (int i = 0; i < parameterSlots; i++) {
            acceptedTypes[i] = DeclaredType.acceptedBy(parameters[i].type());
        }
        acceptedResults = DeclaredType.acceptedBy(code.header().returnType());
        acceptedExtras =
                parameters.length > parameterSlots ? DeclaredType.acceptedBy(parameters[parameterSlots].type()) : 0;
        long byValue = 0;
        for (int i = 0; i < Math.min(parameterSlots, Long.SIZE); i++) {
            byValue |= parameters[i].byRef() ? 0 : 1L << i;
        }
        valueSlots = byValue;
        boolean anyReference = false;
        for (Parameter parameter : parameters) {
            anyReference |= parameter.byRef();
        }
        takesReferences = anyReference;
        for (Instruction instruction : instructions) {
            if (instruction.opcode == Opcode.BEGIN_SILENCE) {
                silenceSlots.set(instruction.result);
            }
        }
        boolean anyFinally = false;
        for (TryRegion region : tryRegions) {
            anyFinally |= region.finallyStart() != 0;
        }
        hasFinally = anyFinally;
    }

    public static Routine of(Vm vm, FunctionCode code) {
        Body body = code.body();
        return new Routine(vm, code, body, body.variables().size() + body.engineTemporaries());
    }

    /** For a function written in Java, whose frames hold arguments and nothing else. */
    public static Routine ofBuiltin(Vm vm, FunctionCode stub) {
        List<PhpString> names = new ArrayList<>();
        for (Parameter parameter : stub.header().parameters()) {
            names.add(parameter.name());
        }
        Body body = new Body(List.of(), names, names.size(), List.of(), 0, List.of(), Set.of());
        return new Routine(vm, stub, body, slotsFor(stub.header().parameters()));
    }

    private static int slotsFor(List<Parameter> parameters) {
        int count = parameters.size();
        return count > 0 && parameters.get(count - 1).variadic() ? count - 1 : count;
    }

    /** The borrowed value in one of the slots from {@link #firstLiteral} on. */
    public Value literalAt(int slot) {
        return literals.get(slot - firstLiteral);
    }

    /** Whether the argument at a position plainly goes into a slot, by value. */
    public boolean takesValue(int position) {
        return position < Long.SIZE && (valueSlots >> position & 1) != 0;
    }

    public PhpString variableName(int slot) {
        return variables.get(slot);
    }

    /** Whether a temporary holds the error level that an {@code @} must put back. */
    public boolean savesErrorLevel(int slot) {
        return silenceSlots.get(slot);
    }

    /** The bytes of a frame on the engine's stack, as in zend_vm_calc_used_stack: extra arguments add to it. */
    public int frameBytes(int argumentCount) {
        return frameBytes + ZVAL_BYTES * Math.max(0, argumentCount - parameterSlots);
    }

    Frame acquire() {
        return spareCount > 0 ? spare[--spareCount] : newFrame();
    }

    private Frame newFrame() {

        Frame frame = new Frame(vm, this, firstLiteral + literals.size());
        for (int i = 0; i < literals.size(); i++) {
            frame.setAt(firstLiteral + i, literals.get(i));
        }
        if (soleFrame != null) {
            compiled.forgetSoleFrame();
        }
        soleFrame = hasMadeFrame ? null : frame;
        hasMadeFrame = true;
        return frame;
    }

    /** The frame that all its calls have used, for as long as no two of them have been under way at once. */
    public @Nullable Frame soleFrame() {
        return soleFrame;
    }

    /** Takes back a frame that holds nothing any more. */
    public void recycle(Frame frame) {
        int top = spareCount;
        if (top < spare.length && spare[top] == frame) {
            spareCount = top + 1;
        } else {
            keep(frame);
        }
    }

    private void keep(Frame frame) {
        if (spareCount < MAX_SPARE_FRAMES) {
            spare = spareCount < spare.length ? spare : Arrays.copyOf(spare, Math.max(1, 2 * spareCount));
            spare[spareCount++] = frame;
        }
    }

    public void clearCaches() {
        for (Instruction instruction : instructions) {
            instruction.cache = null;
        }
        compiled.forgetCaches();
    }

    /** The routine that new calls get. */
    public Routine current() {
        return replacement == null ? this : latest();
    }

    /** The recursion is apart, since HotSpot would inline it into every call. */
    private Routine latest() {
        return replacement.current();
    }

    /** After the code has been compiled again: new calls get the new body, and running ones keep this one. */
    public Routine replace() {
        compiled.forgetCaches();
        replacement = of(vm, code);
        return replacement;
    }
}
