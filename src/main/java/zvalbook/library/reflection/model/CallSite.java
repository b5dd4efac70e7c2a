package zvalbook.library.reflection.model;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/** A frame that only stands at a line of source, so that a call made above it seems to come from there. */
final class CallSite {
    private CallSite() {}

    /** Runs work whose errors, traces and strictness of types are to be those of that line. The result is owned. */
    static PhpObject run(Vm vm, PhpString file, int line, boolean strictTypes, Supplier<PhpObject> work) {
        FunctionCode.Header header = new FunctionCode.Header(
                FunctionCode.Kind.CALL_SITE,
                PhpString.EMPTY,
                Modifiers.NONE,
                List.of(),
                0,
                null,
                false,
                false,
                false,
                strictTypes,
                0,
                AttributeList.NONE,
                new CodeString(),
                file,
                line,
                line);
        Body body = new Body(
                List.of(new Instruction(Opcode.DO_FCALL, line)), List.of(), 0, List.of(), 0, List.of(), Set.of());
        FunctionCode code = new FunctionCode(header, body, null, List.of(), null);
        CallStack stack = vm.stack();
        Frame frame = stack.begin(PhpFunction.of(code, Routine.of(vm, code), null), 0);
        frame.caller = stack.top;
        stack.top = frame;
        PhpObject result = vm.pending().attempt(work, null);
        Leaving.leave(frame);
        return (PhpObject) Invoker.unlessThrown(vm, result);
    }
}
