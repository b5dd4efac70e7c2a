package zvalbook.compiler.expr;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpInt;
import zvalbook.syntax.ast.Expr;

/** {@code [$a, 'k' => &$b] = $array}, in assignments and in foreach. */
public final class Destructuring extends Part<ExpressionUnit> {
    public Destructuring(ExpressionUnit unit) {
        super(unit);
    }

    Operand assign(Expr.ArrayLiteral pattern, Expr expr) {
        Operand container;
        if (Shapes.bindsReference(pattern)) {
            if (!Shapes.isVariable(expr) && !Shapes.isCall(expr)) {
                throw error("Cannot assign reference to non referenceable value");
            }
            Operand place = unit.fetches.reference(expr);
            if (Shapes.isCall(expr)) {
                unit.fetches.checkIsRealCall(place);
            }
            container = code.makeRef(place);
        } else {
            // The pattern may assign to the very variable that it takes apart.
            container = unit.fetches.copyOf(expr);
        }
        takeApart(pattern, container);
        return container;
    }

    /** Takes the container apart and then frees it. */
    public void consume(Expr.ArrayLiteral pattern, Operand container) {
        takeApart(pattern, container);
        code.emit(Opcode.FREE, container);
    }

    private void takeApart(Expr.ArrayLiteral pattern, Operand container) {
        Expr.ArrayItem first = null;
        for (int i = 0; first == null && i < pattern.items().size(); i++) {
            first = pattern.items().get(i);
        }
        if (first == null) {
            throw error("Cannot use empty list");
        }
        boolean keyed = first.key() != null;
        for (int i = 0; i < pattern.items().size(); i++) {
            Expr.ArrayItem item = pattern.items().get(i);
            if (item == null) {
                if (keyed) {
                    throw error("Cannot use empty array entries in keyed array assignment");
                }
            } else if (item.unpack()) {
                throw error("Spread operator is not supported in assignments");
            } else if (keyed != (item.key() != null)) {
                throw error("Cannot mix keyed and unkeyed array entries in assignments");
            } else {
                Operand key = keyed ? value(item.key()) : Operand.constant(PhpInt.of(i));
                checkTarget(item.value(), pattern.syntax());
                take(item, container, key);
            }
        }
    }

    private void take(Expr.ArrayItem item, Operand container, Operand key) {
        boolean byRef = item.byRef() || Shapes.bindsReference(item.value());
        Instruction fetch = code.emit(byRef ? Opcode.FETCH_LIST_W : Opcode.FETCH_LIST_R, container, key);
        Operand element = code.result(fetch, OperandKind.VAR);
        if (byRef) {
            element = code.makeRef(element);
        }
        if (item.value() instanceof Expr.ArrayLiteral nested) {
            consume(nested, element);
        } else {
            unit.assignments.assign(item.value(), element, byRef);
        }
    }

    private void checkTarget(Expr target, Expr.ArraySyntax syntax) {
        if (target instanceof Expr.ArrayLiteral nested) {
            if (nested.syntax() == Expr.ArraySyntax.LONG) {
                throw error("Cannot assign to array(), use [] instead");
            }
            if (nested.syntax() != syntax) {
                throw error("Cannot mix [] and list()");
            }
        } else if (!Shapes.isWritable(target)) {
            throw error("Assignments can only happen to writable values");
        }
    }
}
