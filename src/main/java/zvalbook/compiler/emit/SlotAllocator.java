package zvalbook.compiler.emit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.TryRegion;
import zvalbook.heap.Value;

/** The last pass over a function: lays out its frame, and turns the numbers in operands into slots. */
final class SlotAllocator {
    private final Emitter code;
    /** For each temporary, its slot. One that no instruction uses takes no room, and has the next one's. */
    private final int[] temporarySlots;

    private final int[] literalSlots;
    private final List<Value> literals = new ArrayList<>();

    SlotAllocator(Emitter code) {
        this.code = code;
        this.temporarySlots = new int[code.temporaries + 1];
        this.literalSlots = new int[code.literals.size()];
    }

    Body allocate() {
        placeTemporaries();
        Instruction previous = null;
        for (int i = 0; i < code.instructions.size(); i++) {
            Instruction instruction = code.instructions.get(i);
            instruction.index = i;
            instruction.op1 = slot(instruction.kind1, instruction.op1);
            instruction.op2 = slot(instruction.kind2, instruction.op2);
            instruction.data = slot(instruction.dataKind, instruction.data);
            instruction.result = slot(instruction.resultKind, instruction.result);
            orderOperands(instruction);
            if (previous != null) {
                previous.next = instruction;
            }
            previous = instruction;
        }
        return new Body(
                List.copyOf(code.instructions),
                List.copyOf(code.variables),
                firstLiteral(),
                List.copyOf(literals),
                code.engineTemporaries,
                tryRegions(),
                code.assumptions.isEmpty() ? Set.of() : Set.copyOf(code.assumptions));
    }

    private void placeTemporaries() {
        BitSet used = new BitSet();
        for (Instruction instruction : code.instructions) {
            if (instruction.resultKind.isTemporary()) {
                used.set(instruction.result);
            }
            if (instruction.kind1.isTemporary()) {
                int parts = instruction.opcode == Opcode.ROPE_END ? instruction.extended + 1 : 1;
                used.set(instruction.op1, instruction.op1 + parts);
            }
            if (instruction.kind2.isTemporary()) {
                used.set(instruction.op2);
            }
        }
        int slot = code.variables.size();
        for (int i = 0; i < temporarySlots.length; i++) {
            temporarySlots[i] = slot;
            slot += used.get(i) ? 1 : 0;
        }
        Arrays.fill(literalSlots, Instruction.NO_SLOT);
    }

    private int firstLiteral() {
        return temporarySlots[code.temporaries];
    }

    private int slot(OperandKind kind, int number) {
        return switch (kind) {
            case UNUSED -> Instruction.NO_SLOT;
            case CV -> number;
            case TMP, VAR -> temporarySlots[number];
            case CONST -> literalSlot(number);
        };
    }

    private int literalSlot(int number) {
        if (literalSlots[number] == Instruction.NO_SLOT) {
            literalSlots[number] = firstLiteral() + literals.size();
            literals.add(code.literals.get(number).retain());
        }
        return literalSlots[number];
    }

    private List<TryRegion> tryRegions() {
        List<TryRegion> regions = new ArrayList<>();
        for (TryRegion region : code.tryRegions) {
            regions.add(new TryRegion(
                    region.tryStart(),
                    region.catchStart(),
                    region.finallyStart(),
                    region.finallyEnd(),
                    region.finallyEnd() == 0 ? Instruction.NO_SLOT : temporarySlots[region.finallySlot()],
                    temporarySlots[region.firstTemporary()]));
        }
        return List.copyOf(regions);
    }

    /**
     * The engine has handlers for only one order of a commutative operator's operands, and swaps them to fit. That
     * shows in the order of warnings and in "Unsupported operand types".
     */
    private static void orderOperands(Instruction instruction) {
        boolean commutes =
                switch (instruction.opcode) {
                    case MUL, BW_OR, BW_AND, BW_XOR, BOOL_XOR -> true;
                    case IS_IDENTICAL, IS_NOT_IDENTICAL, IS_EQUAL, IS_NOT_EQUAL -> true;
                    default -> false;
                };
        if (commutes && rank(instruction.kind1) < rank(instruction.kind2)) {
            int slot = instruction.op1;
            OperandKind kind = instruction.kind1;
            instruction.op1 = instruction.op2;
            instruction.kind1 = instruction.kind2;
            instruction.op2 = slot;
            instruction.kind2 = kind;
        }
    }

    private static int rank(OperandKind kind) {
        return switch (kind) {
            case UNUSED, CONST -> 0;
            case TMP -> 1;
            case VAR -> 2;
            case CV -> 3;
        };
    }
}
