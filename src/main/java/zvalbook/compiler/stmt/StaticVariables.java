package zvalbook.compiler.stmt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.emit.Label;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Stmt;

/** The one table in which a function keeps its static variables and, if it is a closure, what it captures. */
public final class StaticVariables extends Part<StatementUnit> {
    private final Map<String, Integer> positions = new LinkedHashMap<>();
    private final Map<String, PhpString> keys = new HashMap<>();
    private final List<Value> firstValues = new ArrayList<>();

    StaticVariables(StatementUnit unit) {
        super(unit);
    }

    void declare(Stmt.StaticVar variable) {
        source.line = variable.line();
        String name = variable.name();
        if (name.equals("this")) {
            throw error("Cannot use $this as static variable");
        } else if (positions.containsKey(name)) {
            throw error("Duplicate declaration of static variable $" + name);
        }
        Value constant = variable.initializer() == null ? Tag.NULL : unit.folder.fold(variable.initializer());
        keepName(source.keep(source.heap.functionName(name)));
        if (constant != null) {
            bind(name, constant, Instruction.BY_REF);
            return;
        }
        Label end = new Label();
        Detail position = new Detail.StaticPosition(add(name, Tag.NULL));
        code.jump(Opcode.BIND_INIT_STATIC_OR_JMP, code.variable(name), end).detail = position;
        Instruction bind = code.emit(Opcode.BIND_STATIC, code.variable(name), value(variable.initializer()));
        bind.detail = position;
        bind.extended = Instruction.BY_REF;
        code.place(end);
    }

    /** Only the names in a use list are interned. For any other, the table and a new slot share the lexer's string. */
    public void keepName(PhpString name) {
        keys.put(name.toString(), name);
        code.nameVariable(name);
    }

    /** Adds an entry, and binds the variable of the same name to it. */
    public void bind(String name, Value firstValue, int flags) {
        Instruction bind = code.emit(Opcode.BIND_STATIC, code.variable(name));
        bind.detail = new Detail.StaticPosition(add(name, firstValue));
        bind.extended = flags;
    }

    private int add(String name, Value firstValue) {
        positions.put(name, firstValues.size());
        firstValues.add(firstValue);
        return firstValues.size() - 1;
    }

    /** The table, owned, or null if it would be empty. */
    public @Nullable PhpArray table() {
        if (positions.isEmpty()) {
            return null;
        }
        PhpArray table = source.keep(source.heap.newArray(PhpArray.MIN_CAPACITY));
        for (Map.Entry<String, Integer> entry : positions.entrySet()) {
            PhpString key = keys.get(entry.getKey());
            int position = table.findOrAdd(key != null ? key : source.heap.intern(entry.getKey()));
            table.replaceAt(position, firstValues.get(entry.getValue()).retain());
        }
        return table.retain();
    }
}
