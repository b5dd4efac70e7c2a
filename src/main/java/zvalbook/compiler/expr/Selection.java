package zvalbook.compiler.expr;

import java.util.LinkedHashMap;
import java.util.Map;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.emit.Operand;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** What switch and match share: a row of comparisons, or a jump table where every case is a literal of a suitable type. */
public abstract class Selection<U extends ExpressionUnit> extends Part<U> {
    public static final int MIN_OTHER_CASES = 2;

    public final Map<Value, Label> table = new LinkedHashMap<>();

    public Selection(U unit) {
        super(unit);
    }

    public final void compare(Opcode comparison, Operand subject, Operand value, Operand outcome, Label body) {
        code.setResult(code.emit(comparison, subject, value), outcome);
        code.jump(Opcode.JMPNZ, outcome, body);
    }

    public final void addToTable(Value key, Label body) {
        table.putIfAbsent(key instanceof PhpString ? source.heap.intern(key.toString()) : key, body);
    }

    public final void free(Operand subject) {
        if (subject.isTemporary()) {
            code.emit(Opcode.FREE, subject);
        }
    }
}
