package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * A call to a known function whose frame is not made until it is needed, so that its arguments go straight from the
 * JVM's locals into it.
 *
 * @param self the object, if the function is a method that is not static
 * @param calledClass what {@code static} means in a static one
 * @param flags those of the {@link Frame}
 */
record PlannedCall(
        Instruction start,
        PhpFunction function,
        LocalValue.@Nullable Zval self,
        @Nullable Term calledClass,
        int flags,
        List<LocalValue> arguments,
        List<Integer> argumentTypes) {
    static PlannedCall of(Instruction start, PhpFunction function, @Nullable Term calledClass) {
        return new PlannedCall(start, function, null, calledClass, 0, new ArrayList<>(), new ArrayList<>());
    }

    static PlannedCall on(LocalValue.Zval self, Instruction start, PhpFunction method, int flags) {
        return new PlannedCall(start, method, self, null, flags, new ArrayList<>(), new ArrayList<>());
    }

    void add(LocalValue argument, TypedOperand source) {
        arguments.add(argument);
        argumentTypes.add(source.types());
    }

    /** Whether the argument at a position can be passed so. */
    boolean takesValue(int position) {
        return routine().takesValue(position);
    }

    boolean ownsSelf() {
        return (flags & Frame.OWNS_THIS) != 0;
    }

    /** Makes the frame. */
    Term begin(Group group) {
        Assembler code = group.code;
        group.locate(start);
        Term frame = code.keep(CallStackTerms.open(
                Term.of(group.vm.stack()),
                Term.of(function),
                Term.of(routine()),
                Term.of(start.extended),
                Term.of(frameBytes()),
                Term.of(flags)));
        if (self != null) {
            code.assign(FrameTerms.self(frame), self.raw());
            if (ownsSelf()) {
                group.own(self);
            }
        } else if (calledClass != null) {
            code.assign(FrameTerms.calledClass(frame), calledClass);
        }
        for (int position = 0; position < arguments.size(); position++) {
            group.pass(frame, position, arguments.get(position));
        }
        return frame;
    }

    Routine routine() {
        return function.routine().current();
    }

    int frameBytes() {
        return routine().frameBytes(start.extended);
    }
}
