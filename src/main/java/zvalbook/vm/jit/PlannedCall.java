package zvalbook.vm.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Routine;

/**
 * A call to a known function whose frame is not made until it is needed, so that its arguments go straight from the
 * JVM's locals into it.
 *
 * @param self the object, borrowed, if the function is a method that is not static
 * @param calledClass what {@code static} means in a static one
 */
record PlannedCall(
        Instruction start,
        PhpFunction function,
        @Nullable Term self,
        @Nullable Term calledClass,
        List<LocalValue> arguments,
        List<Integer> argumentTypes) {
    void add(LocalValue argument, TypedOperand source) {
        arguments.add(argument);
        argumentTypes.add(source.types());
    }
    /** Whether the argument at a position can be passed so. */
    boolean takesValue(int position) {
        return position < function.routine().parameterSlots && !function.takesReference(position);
    }

    /** Makes the frame. */
    Term begin(Group group) {
        Assembler code = group.code;
        group.locate(start);
        Routine routine = function.routine().current();
        Term frame = code.keep(CallStackTerms.open(
                Term.of(group.vm.stack()),
                Term.of(function),
                Term.of(routine),
                Term.of(start.extended),
                Term.of(frameBytes())));
        if (self != null) {
            code.assign(FrameTerms.self(frame), self);
            if (start.opcode == Opcode.INIT_METHOD_CALL && start.kind1 != OperandKind.UNUSED) {
                code.run(ShortcutsTerms.ownThis(frame));
            }
        } else if (calledClass != null) {
            code.assign(FrameTerms.calledClass(frame), calledClass);
        }
        for (int position = 0; position < arguments.size(); position++) {
            group.pass(frame, position, arguments.get(position));
        }
        return frame;
    }

    int frameBytes() {
        return function.routine().current().frameBytes(start.extended);
    }
}
