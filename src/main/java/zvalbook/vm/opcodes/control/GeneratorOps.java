package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Generator;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** yield, yield from, and the return of a generator. */
public final class GeneratorOps {
    private GeneratorOps() {}

    /** Stops the running frame, for now or for good. */
    public static void suspend(Frame f, Instruction op) {
        if (op.opcode == Opcode.GENERATOR_RETURN) {
            f.generator.finish(f.take(op.op1, op.kind1));
            return;
        }
        if (f.generator.isClosing()) {
            throw f.vm.error(
                    op.opcode == Opcode.YIELD
                            ? "Cannot yield from finally in a force-closed generator"
                            : "Cannot use \"yield from\" in a force-closed generator");
        }
        // The value of the yield, unless send() or a delegate's return replaces it.
        f.setResult(op, Tag.NULL);
        if (op.opcode == Opcode.YIELD_FROM) {
            delegate(f, op);
            return;
        }
        f.generator.forgetYielded();
        Value value = op.kind1 == OperandKind.UNUSED ? Tag.NULL : yieldedValue(f, op);
        f.generator.yielded(value, op.kind2 == OperandKind.UNUSED ? null : f.take(op.op2, op.kind2));
        f.vm.pending().check();
    }

    private static Value yieldedValue(Frame f, Instruction op) {
        return f.function.header().returnsRef()
                ? ReturnOps.reference(f, op, "Only variable references should be yielded by reference")
                : f.take(op.op1, op.kind1);
    }

    private static void delegate(Frame f, Instruction op) {
        Value source = f.read(op.op1);
        if (source instanceof Generator inner) {
            delegateToGenerator(f, op, inner);
            return;
        }
        if (source instanceof PhpArray) {
            f.generator.drawFrom(f.take(op.op1, op.kind1));
            return;
        }
        if (!ObjectIterator.isTraversable(f.vm, source)) {
            throw f.vm.error("Can use \"yield from\" only with arrays and Traversables");
        }
        ObjectIterator iterator = ObjectIterator.open(f.vm, (PhpObject) source, false);
        f.free(op.op1, op.kind1);
        try {
            iterator.rewind();
        } catch (PhpThrow thrown) {
            f.heap.release(iterator);
            throw thrown;
        }
        f.generator.drawFrom(iterator);
    }

    private static void delegateToGenerator(Frame f, Instruction op, Generator inner) {

        if (inner.isFinished()) {
            throw f.vm.error(
                    "Generator passed to yield from was aborted without proper return and is unable to continue");
        }
        if (inner.innermost() == f.generator) {
            throw f.vm.error("Impossible to yield from the Generator being currently run");
        }
        f.generator.drawFrom(f.take(op.op1, op.kind1));
    }
}
