package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.ConstantDeclaration;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.load.Constants;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.frames.Frame;

/** Global constants, and running other code. */
public final class DeclarationOps {
    private DeclarationOps() {}

    public static void fetchConstant(Frame f, Instruction op) {
        if (op.cache instanceof InlineCache.GlobalConstant known) {
            Operands.copyToResult(f, op, known.value());
            return;
        }
        Constants constants = f.vm.constants();
        String name = f.values[op.op2].toString();
        if (op.dataKind != OperandKind.UNUSED && constants.find(name) == null) {
            name = f.values[op.data].toString();
        }
        Value value = constants.find(name);
        f.setResult(op, value == null ? undefinedConstant(f, op) : value.retain());
        if (constants.isDeprecated(name)) {
            constants.warnOf(name);
        } else if (value != null) {
            op.cache = new InlineCache.GlobalConstant(value);
        }
    }

    /** As in the engine, a name that was missing is not looked up again until another constant has been defined. */
    public static boolean isDefined(Frame f, Instruction op) {
        Constants constants = f.vm.constants();
        if (op.cache instanceof InlineCache.Existence known && (known.exists() || known.among() == constants.count())) {
            return known.exists();
        }
        boolean exists = constants.find(f.values[op.op1].toString()) != null;
        op.cache = new InlineCache.Existence(exists, constants.count());
        return exists;
    }

    private static Value undefinedConstant(Frame f, Instruction op) {
        String name = f.values[op.dataKind == OperandKind.UNUSED ? op.op2 : op.data].toString();
        String omission = Omissions.note(f.vm, Symbol.Kind.CONSTANT, name);
        if (!omission.isEmpty() || name.contains("\\") || !f.vm.has(Behaviour.UNDEFINED_CONSTANTS_ARE_STRINGS)) {
            throw f.vm.error(NameMessages.undefinedConstant(f.values[op.op2].toString(), omission));
        }
        f.vm.warning("Use of undefined constant " + name + " - assumed '" + name
                + "' (this will throw an Error in a future version of PHP)");
        return f.heap.newString(name);
    }

    public static void declareConstant(Frame f, Instruction op) {
        ConstantDeclaration declared = op.declaredConstant();
        PhpString name = (PhpString) f.values[op.op1];
        if (f.vm.constants().define(name, Invoker.evaluate(f.vm, declared.value(), f.scope()))) {
            f.vm.constants().annotate(name.toString(), declared.attributes());
        }
    }

    public static void include(Frame f, Instruction op) {
        PhpString argument = Conversion.toString(f.vm, f.read(op.op1));
        String text = argument.toString();
        f.heap.releaseTemporary(argument);
        f.free(op.op1, op.kind1);
        f.setResult(op, f.vm.scripts().include(f, op.includeKind(), text));
    }
}
