package zvalbook.vm.opcodes;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.PhpThrow;
import zvalbook.vm.frames.Frame;
import zvalbook.vm.objects.Generator;
import zvalbook.vm.objects.ObjectIterator;

/** yield, yield from, and the return of a generator. */
final class GeneratorOps {
    private GeneratorOps() {}

    /** Returns whether the frame stops running. */
    static boolean suspends(Frame f, Instruction op) {
        if (op.opcode == Opcode.GENERATOR_RETURN) {
            f.generator.finish(f.take(op.op1, op.kind1));
            return true;
        }
        if (f.generator.isClosing()) {
            throw f.vm.error(
                    op.opcode == Opcode.YIELD
                            ? "Cannot yield from finally block if the generator is closed prematurely"
                            : "Cannot use \"yield from\" in a force closed generator");
        }
        // What the expression is worth unless send() or a delegate's return says otherwise.
        f.setResult(op, Tag.NULL);
        if (op.opcode == Opcode.YIELD_FROM) {
            return delegate(f, op);
        }
        f.generator.forgetYielded();
        Value value = op.kind1 == OperandKind.UNUSED ? Tag.NULL : yieldedValue(f, op);
        f.generator.yielded(value, op.kind2 == OperandKind.UNUSED ? null : f.take(op.op2, op.kind2));
        f.vm.pending().check();
        return true;
    }

    private static Value yieldedValue(Frame f, Instruction op) {
        return f.function.header().returnsRef()
                ? ReturnOps.reference(f, op, "Only variable references should be yielded by reference")
                : f.take(op.op1, op.kind1);
    }

    private static boolean delegate(Frame f, Instruction op) {
        Value source = f.read(op.op1);
        if (source instanceof Generator inner) {
            return delegateToGenerator(f, op, inner);
        }
        if (source instanceof PhpArray) {
            f.generator.drawFrom(f.take(op.op1, op.kind1));
            return true;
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
        return true;
    }

    private static boolean delegateToGenerator(Frame f, Instruction op, Generator inner) {
        if (inner.result() != null) {
            Operands.copyToResult(f, op, inner.result());
            f.free(op.op1, op.kind1);
            return false;
        }
        if (inner.isFinished()) {
            throw f.vm.error(
                    "Generator passed to yield from was aborted without proper return and is unable to continue");
        }
        if (inner.innermost() == f.generator) {
            throw f.vm.error("Impossible to yield from the Generator being currently run");
        }
        f.generator.drawFrom(f.take(op.op1, op.kind1));
        return true;
    }
}
