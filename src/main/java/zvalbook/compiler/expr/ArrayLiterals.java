package zvalbook.compiler.expr;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.operators.ArrayKeys;
import zvalbook.syntax.ast.Expr;

/** Array literals: one counted constant if every item is constant, and otherwise built item by item. */
final class ArrayLiterals extends Part<ExpressionUnit> {
    private @Nullable Instruction start;
    private Operand array = Operand.UNUSED;

    ArrayLiterals(ExpressionUnit unit) {
        super(unit);
    }

    Operand compile(Expr.ArrayLiteral literal) {
        PhpArray constant = unit.folder.array(literal);
        if (constant != null) {
            return Operand.constant(constant);
        }
        for (Expr.ArrayItem item : literal.items()) {
            if (item.unpack()) {
                spread(item.value());
            } else {
                add(item, unit.isInitializer ? 0 : literal.items().size());
            }
        }
        return array;
    }

    private void spread(Expr items) {
        Operand value = value(items);
        if (start == null) {
            begin(code.emit(Opcode.INIT_ARRAY), 0);
        }
        code.setResult(code.emit(Opcode.ADD_ARRAY_UNPACK, value), array);
    }

    private void add(Expr.ArrayItem item, int size) {
        Operand key = item.key() == null ? Operand.UNUSED : value(item.key());
        if (key.value() instanceof PhpString text) {
            key = Operand.constant(ArrayKeys.normalize(text));
        }
        if (item.byRef()) {
            unit.assignments.checkWritable(item.value());
        }
        Operand value = item.byRef() ? unit.fetches.reference(item.value()) : value(item.value());
        Instruction add = code.emit(start == null ? Opcode.INIT_ARRAY : Opcode.ADD_ARRAY_ELEMENT, value, key);
        if (start == null) {
            begin(add, size);
        }
        code.setResult(add, array);
        add.extended |= item.byRef() ? Instruction.BY_REF : 0;
        if (key.value() instanceof PhpString && start.kind1 != OperandKind.UNUSED && !unit.isInitializer) {
            start.extended |= Instruction.NOT_PACKED;
        }
    }

    private void begin(Instruction instruction, int size) {
        start = instruction;
        instruction.detail = new Detail.ArraySize(size);
        array = code.result(instruction, OperandKind.TMP);
    }
}
