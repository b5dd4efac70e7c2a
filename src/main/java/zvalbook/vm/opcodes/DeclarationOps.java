package zvalbook.vm.opcodes;

import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Behaviour;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.syntax.Expr;
import zvalbook.vm.calls.Invoker;
import zvalbook.vm.frames.Frame;

/** Global constants, and running other code. */
final class DeclarationOps {
    private DeclarationOps() {}

    static void fetchConstant(Frame f, Instruction op) {
        if (op.cache == null) {
            Value value = f.vm.constants().find(f.values[op.op2].toString());
            op.cache = value != null || op.dataKind == OperandKind.UNUSED
                    ? value
                    : f.vm.constants().find(f.values[op.data].toString());
        }
        if (op.cache == null) {
            f.setResult(op, undefinedConstant(f, op));
        } else {
            Operands.copyToResult(f, op, (Value) op.cache);
        }
    }

    private static Value undefinedConstant(Frame f, Instruction op) {
        String name = f.values[op.dataKind == OperandKind.UNUSED ? op.op2 : op.data].toString();
        if (name.contains("\\") || !f.vm.has(Behaviour.UNDEFINED_CONSTANTS_ARE_STRINGS)) {
            throw f.vm.error("Undefined constant \"" + f.values[op.op2] + "\"");
        }
        f.vm.warning("Use of undefined constant " + name + " - assumed '" + name
                + "' (this will throw an Error in a future version of PHP)");
        return f.heap.newString(name);
    }

    static void declareConstant(Frame f, Instruction op) {
        f.vm.constants()
                .define(f.values[op.op1].toString(), Invoker.evaluate(f.vm, (Initializer) op.detail, f.scope()));
    }

    static void include(Frame f, Instruction op) {
        PhpString argument = Conversion.toString(f.vm, f.read(op.op1));
        String text = argument.toString();
        f.heap.releaseTemporary(argument);
        f.free(op.op1, op.kind1);
        f.setResult(op, f.vm.scripts().include(f, (Expr.IncludeKind) op.detail, text));
    }
}
