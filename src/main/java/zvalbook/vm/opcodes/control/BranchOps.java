package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Settings;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.TraceText;

/** Conditional jumps. Those that choose return the instruction to run next. */
public final class BranchOps {
    private BranchOps() {}

    /** Stores the answer of a test, unless a jump on it follows: then it jumps at once, as ZEND_VM_SMART_BRANCH does. */
    public static Instruction decide(Frame f, Instruction op, boolean truth) {
        Instruction next = op.next;
        if (next.op1 == op.result) {
            if (next.opcode == Opcode.JMPZ) {
                return truth ? next.next : next.target;
            }
            if (next.opcode == Opcode.JMPNZ) {
                return truth ? next.target : next.next;
            }
        }
        f.setResult(op, Tag.of(truth));
        return next;
    }

    /** Consumes operand 1, and returns its truth. */
    public static boolean takeTruth(Frame f, Instruction op) {
        Value raw = f.values[op.op1];
        return raw == Tag.TRUE || (raw != Tag.FALSE && convertToTruth(f, op));
    }

    private static boolean convertToTruth(Frame f, Instruction op) {
        boolean truth = Conversion.toBool(f.vm, f.read(op.op1));
        f.free(op.op1, op.kind1);
        return truth;
    }

    /** As {@link #takeTruth}, and the truth is also the result. */
    public static boolean keepTruth(Frame f, Instruction op) {
        boolean truth = takeTruth(f, op);
        f.setResult(op, Tag.of(truth));
        return truth;
    }

    public static Instruction shortTernary(Frame f, Instruction op) {
        return passOnIf(f, op, Conversion.toBool(f.vm, f.read(op.op1)));
    }

    public static Instruction coalesce(Frame f, Instruction op) {
        Value raw = Operands.rawTarget(f, op.op1);
        return passOnIf(f, op, raw != null && raw != Tag.NULL);
    }

    private static Instruction passOnIf(Frame f, Instruction op, boolean passes) {
        if (passes) {
            f.takeInto(op.op1, op.kind1, f, op.result);
            return op.target;
        }
        f.free(op.op1, op.kind1);
        return op.next;
    }

    public static Instruction skipIfNull(Frame f, Instruction op) {
        Value raw = Operands.rawTarget(f, op.op1);
        if (raw != null && raw != Tag.NULL) {
            return op.next;
        }
        boolean tests = op.has(Instruction.ISSET | Instruction.EMPTY);
        if (raw == null && !tests && !op.has(Instruction.QUIET)) {
            f.warnUndefined(op.op1);
        }
        f.free(op.op1, op.kind1);
        f.setResult(op, tests ? Tag.of(op.has(Instruction.EMPTY)) : Tag.NULL);
        return op.target;
    }

    public static Instruction select(Frame f, Instruction op) {
        Value subject = op.opcode == Opcode.MATCH ? f.read(op.op1) : f.readQuietly(op.op1);
        if (op.opcode != Opcode.MATCH
                && subject.type() != (op.opcode == Opcode.SWITCH_LONG ? Type.LONG : Type.STRING)) {
            return op.next;
        }
        return op.jumpTable().targets().getOrDefault(subject, op.target);
    }

    public static PhpThrow unhandledMatch(Frame f, Instruction op) {
        Value subject = f.readQuietly(op.op1);
        boolean printable = subject instanceof PhpObject object
                ? PhpClass.of(object).isEnum()
                : !(subject instanceof PhpArray) && !(subject instanceof PhpResource);
        Settings settings = f.vm.settings();
        boolean withheld =
                !settings.traceArguments() || (subject instanceof PhpString && settings.traceStringLength() == 0);
        String shown = printable && !withheld
                ? new TraceText(f.heap, f.vm.settings()).describe(subject)
                : "of type " + TypeNames.ofType(subject);
        return f.vm.error("UnhandledMatchError", "Unhandled match case " + shown);
    }

    public static Instruction skipAssertion(Frame f, Instruction op) {
        if (f.vm.settings().assertions()) {
            return op.next;
        }
        f.setResult(op, Tag.TRUE);
        return op.target;
    }
}
