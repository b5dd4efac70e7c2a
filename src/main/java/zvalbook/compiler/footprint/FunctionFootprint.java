package zvalbook.compiler.footprint;

import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.JumpTable;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.Signature;

/** A {@code zend_op_array}, as {@code pass_two} leaves it. It is freed with the code, but for its part of the arena. */
public final class FunctionFootprint extends Footprint {
    private final FunctionCode code;
    private final Body body;
    private int ops;
    private int literals;

    private FunctionFootprint(Heap heap, FunctionCode code) {
        super(heap, code.occupy(heap.code().newBlocks()));
        this.code = code;
        this.body = code.body();
    }

    public static void ofScript(Heap heap, FunctionCode code) {
        FunctionFootprint script = new FunctionFootprint(heap, code);
        script.blocks.add(StructSizes.OP_ARRAY);
        script.addBody();
    }

    public static CodeMemory.Blocks ofFunction(Heap heap, FunctionCode code, Signature written) {
        FunctionFootprint function = new FunctionFootprint(heap, code);
        function.inArena(StructSizes.OP_ARRAY);
        function.addNames();
        function.addSignature(written);
        function.addBody();
        return function.blocks;
    }

    private void addNames() {
        String name = code.header().name().toString();
        String key = Symbol.lowerCase(name);
        blocks.addString(name.length());
        if (code.header().kind() == FunctionCode.Kind.METHOD) {
            heap.intern(key);
        } else if (code.header().kind() == FunctionCode.Kind.FUNCTION && !key.equals(name)) {
            blocks.addString(key.length());
        }
    }

    private void addSignature(Signature written) {
        FunctionCode.Header header = code.header();
        blocks.add((long) StructSizes.ARG_INFO * (header.parameters().size() + (header.returnType() == null ? 0 : 1)));
        addType(header.returnType());
        for (Parameter parameter : header.parameters()) {
            addType(parameter.type());
            addInitializer(parameter.defaultValue());
            literals += parameter.defaultValue() == null ? 0 : 1;
        }
        addDocComment(written.docComment());
        addAttributes(written.attributes());
        for (Param param : written.params()) {
            addAttributes(param.attributes());
            addDocComment(param.docComment());
        }
    }

    private void addBody() {
        int liveRanges = 0;
        for (Instruction instruction : body.instructions()) {
            addInstruction(instruction);
            liveRanges += outlivesTheNext(instruction) ? 1 : 0;
        }
        // The count of its holders.
        blocks.add(Integer.BYTES);
        blocks.add((long) StructSizes.OP * ops + (long) StructSizes.ZVAL * literals);
        blocks.add((long) StructSizes.POINTER * body.variables().size());
        blocks.add((long) StructSizes.POINTER * code.nested().size());
        blocks.add((long) StructSizes.LIVE_RANGE * liveRanges);
        blocks.add((long) StructSizes.TRY_CATCH_ELEMENT * body.tryRegions().size());
    }

    /** The engine shares no literal between instructions, and gives a third operand an instruction of its own. */
    private void addInstruction(Instruction instruction) {
        ops++;
        literals += count(instruction.kind1) + count(instruction.kind2) + count(instruction.dataKind);
        switch (instruction.opcode) {
            case INIT_NS_FCALL_BY_NAME -> {
                addKey(instruction.op2, instruction.kind2);
                heap.intern(Symbol.lowerCase(literalAt(instruction.data)));
            }
            case INIT_FCALL_BY_NAME, INIT_METHOD_CALL, INSTANCEOF -> addKey(instruction.op2, instruction.kind2);
            case FETCH_CONSTANT -> {
                // Only the namespace of a constant is looked up in lower case.
                literals++;
                heap.intern(Symbol.of(Symbol.Kind.CONSTANT, literalAt(instruction.op2))
                        .key());
            }
            case NEW, CATCH, FETCH_CLASS_CONSTANT -> addKey(instruction.op1, instruction.kind1);
            case INIT_STATIC_METHOD_CALL -> {
                addKey(instruction.op1, instruction.kind1);
                addKey(instruction.op2, instruction.kind2);
            }
            default -> ops += instruction.dataKind == OperandKind.UNUSED ? 0 : 1;
        }
        if (instruction.detail instanceof JumpTable table) {
            blocks.add(StructSizes.ARRAY);
            blocks.add(StructSizes.table(table.targets().size()));
            literals++;
        }
    }

    /** A name has a second literal beside it, by which it is looked up. */
    private void addKey(int slot, OperandKind kind) {
        if (kind == OperandKind.CONST) {
            literals++;
            addName(literalAt(slot));
        }
    }

    private String literalAt(int slot) {
        return body.literals().get(slot - body.firstLiteral()) instanceof PhpString name ? name.toString() : "";
    }

    private static int count(OperandKind kind) {
        return kind == OperandKind.CONST ? 1 : 0;
    }

    /** An exception must know of each temporary that is not used at once. */
    private static boolean outlivesTheNext(Instruction instruction) {
        Instruction next = instruction.next;
        int result = instruction.result;
        return instruction.resultKind.isTemporary()
                && next != null
                && next.op1 != result
                && next.op2 != result
                && next.data != result;
    }
}
