package zvalbook.compiler.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.JumpTable;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.code.TryRegion;
import zvalbook.compiler.context.Compilation;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;

/** Collects the instructions of one function, with its variables, temporaries and literals. */
public final class Emitter {
    public final List<Instruction> instructions = new ArrayList<>();
    final List<PhpString> variables = new ArrayList<>();
    final List<Value> literals = new ArrayList<>();
    /** In terms of temporaries' numbers, until the {@link SlotAllocator} turns them into slots. */
    public final List<TryRegion> tryRegions = new ArrayList<>();

    public final Set<Symbol> assumptions = new HashSet<>();

    /** The temporaries given out here. */
    public int temporaries;
    /** The temporaries that the engine would have given out, which differ for ropes and for what it reuses. */
    public int engineTemporaries;

    private final Compilation source;
    private final boolean internsLiterals;
    private final Map<String, Integer> variableNumbers = new HashMap<>();
    private final Map<Object, Integer> sharedLiterals = new HashMap<>();
    private final IdentityHashMap<Instruction, Label> jumps = new IdentityHashMap<>();
    private final IdentityHashMap<Instruction, Map<Value, Label>> jumpTables = new IdentityHashMap<>();

    public Emitter(Compilation source, boolean internsLiterals) {
        this.source = source;
        this.internsLiterals = internsLiterals;
    }

    /** Gives a variable that has no slot yet one under this very string, which is borrowed from the compilation. */
    public void nameVariable(PhpString name) {
        if (variableNumbers.putIfAbsent(name.toString(), variables.size()) == null) {
            variables.add(name);
        }
    }

    public Operand variable(String name) {
        Integer number = variableNumbers.get(name);
        if (number == null) {
            number = variables.size();
            variableNumbers.put(name, number);
            variables.add(source.heap.intern(name));
        }
        return Operand.slot(OperandKind.CV, number);
    }

    public Operand temporary(OperandKind kind) {
        engineTemporaries++;
        return Operand.slot(kind, temporaries++);
    }

    /** The first of some adjacent temporaries, where the engine would make do with {@code engineCount} new ones. */
    public Operand temporaries(int count, int engineCount) {
        engineTemporaries += engineCount;
        temporaries += count;
        return Operand.slot(OperandKind.TMP, temporaries - count);
    }

    /** An interned string as an operand. */
    public Operand text(String latin1) {
        return Operand.constant(source.heap.intern(latin1));
    }

    /** An instruction on the current line that is not yet part of the code. */
    public Instruction create(Opcode opcode, Operand first, Operand second) {
        Instruction instruction = new Instruction(opcode, source.line);
        setFirst(instruction, first);
        instruction.kind2 = second.kind();
        instruction.op2 = number(second);
        if (first.fetch() != null || second.fetch() != null) {
            instruction.detail = first.fetch() != null ? first.fetch() : second.fetch();
        }
        return instruction;
    }

    public Instruction append(Instruction instruction) {
        source.pollInterrupt();
        instructions.add(instruction);
        return instruction;
    }

    /** Notes that a statement starts at an index, unless it has no code, or one inside it starts there too. */
    public void markStatement(int index, int line) {
        if (index < instructions.size() && instructions.get(index).statementLine == 0) {
            instructions.get(index).statementLine = line;
        }
    }

    public Instruction emit(Opcode opcode) {
        return append(new Instruction(opcode, source.line));
    }

    public Instruction emit(Opcode opcode, Operand first) {
        return emit(opcode, first, Operand.UNUSED);
    }

    public Instruction emit(Opcode opcode, Operand first, Operand second) {
        return append(create(opcode, first, second));
    }

    /** Emits an instruction whose result is a new TMP. */
    public Operand compute(Opcode opcode, Operand first, Operand second) {
        return result(emit(opcode, first, second), OperandKind.TMP);
    }

    public Operand compute(Opcode opcode, Operand first) {
        return compute(opcode, first, Operand.UNUSED);
    }

    public Operand cast(Operand value, Type type) {
        Operand result = compute(Opcode.CAST, value);
        last().detail = new Detail.Cast(type);
        return result;
    }

    public Operand makeRef(Operand place) {
        return result(emit(Opcode.MAKE_REF, place), OperandKind.VAR);
    }

    /** Gives an instruction a new temporary as its result. */
    public Operand result(Instruction instruction, OperandKind kind) {
        return setResult(instruction, temporary(kind));
    }

    public Operand setResult(Instruction instruction, Operand result) {
        instruction.resultKind = result.kind();
        instruction.result = result.index();
        return result;
    }

    public void setFirst(Instruction instruction, Operand first) {
        instruction.kind1 = first.kind();
        instruction.op1 = number(first);
    }

    public void setData(Instruction instruction, Operand data) {
        instruction.dataKind = data.kind();
        instruction.data = number(data);
    }

    /** Turns an instruction into one that does nothing. */
    public void erase(Instruction instruction) {
        instruction.opcode = Opcode.NOP;
        instruction.kind1 = OperandKind.UNUSED;
        instruction.kind2 = OperandKind.UNUSED;
        instruction.resultKind = OperandKind.UNUSED;
        jumps.remove(instruction);
    }

    public Instruction last() {
        return instructions.get(instructions.size() - 1);
    }

    public int position() {
        return instructions.size();
    }

    public Instruction jump(Label target) {
        return aim(emit(Opcode.JMP), target);
    }

    public Instruction jump(Opcode opcode, Operand first, Label target) {
        return aim(emit(opcode, first), target);
    }

    public Instruction aim(Instruction jump, Label target) {
        jumps.put(jump, target);
        return jump;
    }

    public void setJumpTable(Instruction jump, Map<Value, Label> cases) {
        jumpTables.put(jump, cases);
    }

    /** Makes the label stand for the next instruction. */
    public Label place(Label label) {
        label.position = position();
        return label;
    }

    /** The finished body, which holds its own counts on the literals. */
    public Body finish() {
        for (Map.Entry<Instruction, Label> jump : jumps.entrySet()) {
            jump.getKey().target = instructions.get(jump.getValue().position);
        }
        for (Map.Entry<Instruction, Map<Value, Label>> table : jumpTables.entrySet()) {
            Map<Value, Instruction> targets = new LinkedHashMap<>();
            for (Map.Entry<Value, Label> entry : table.getValue().entrySet()) {
                targets.put(entry.getKey(), instructions.get(entry.getValue().position));
            }
            table.getKey().detail = new JumpTable(targets);
        }
        variables.forEach(PhpString::retain);
        return new SlotAllocator(this).allocate();
    }

    private int number(Operand operand) {
        return operand.isConstant() ? literal(operand.value()) : operand.index();
    }

    /** Equal uncounted literals share a slot, which keeps frames small. A counted one is held once for each use. */
    private int literal(Value constant) {
        Value value =
                internsLiterals && constant instanceof PhpString text ? source.heap.intern(text.toString()) : constant;
        if (!value.isCounted()) {
            Object key = value instanceof PhpFloat number ? Double.valueOf(number.value()) : value;
            Integer earlier = sharedLiterals.putIfAbsent(key, literals.size());
            if (earlier != null) {
                return earlier;
            }
        }
        literals.add(value);
        return literals.size() - 1;
    }
}
