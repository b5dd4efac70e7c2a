package zvalbook.compiler.code;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.syntax.ast.Expr;

/**
 * One opcode with its operands. Every operand is the index of a slot in the frame, whatever its kind: a frame holds
 * variables, then temporaries, then literals, so the interpreter reads all three in the same way. The compiler sets the
 * fields; the VM changes only {@link #cache}.
 */
public final class Instruction {
    /** The slot of an unused operand. */
    public static final int NO_SLOT = -1;

    // Flags in the extended value; each opcode says which it reads.
    public static final int BY_REF = 1;
    public static final int DIM_WRITE = 1 << 1;
    public static final int OBJ_WRITE = 1 << 2;
    public static final int INC_DEC = 1 << 3;
    public static final int GLOBAL = 1 << 4;
    /** On a global FETCH_W: operand 1 is kept for the next instruction. */
    public static final int KEEP_NAME = 1 << 5;

    public static final int EMPTY = 1 << 6;
    public static final int ISSET = 1 << 7;
    public static final int QUIET = 1 << 8;
    public static final int IMPLICIT = 1 << 9;
    public static final int NOT_PACKED = 1 << 10;
    public static final int RETURNS_FUNCTION = 1 << 11;
    public static final int RETURNS_VALUE = 1 << 12;

    public Opcode opcode;
    public int op1 = NO_SLOT;
    public int op2 = NO_SLOT;

    /** The third operand, for which the engine emits an OP_DATA instruction. */
    public int data = NO_SLOT;

    public int result = NO_SLOT;
    public OperandKind kind1 = OperandKind.UNUSED;
    public OperandKind kind2 = OperandKind.UNUSED;
    public OperandKind dataKind = OperandKind.UNUSED;
    public OperandKind resultKind = OperandKind.UNUSED;
    public int extended;

    /** What the opcode needs besides operands; each opcode names the type, and the methods below read it. */
    public @Nullable Detail detail;

    public int line;
    /** The line of the statement or loop test that starts here, or 0. A debugger stops where the engine would emit EXT_STMT. */
    public int statementLine;

    /** The position in its body. */
    public int index;

    public @Nullable Instruction next;

    /** Where a jump goes. */
    public @Nullable Instruction target;

    /** What the VM looked up here the last time: a function, a class, a property. */
    public @Nullable InlineCache cache;

    public Instruction(Opcode opcode, int line) {
        this.opcode = opcode;
        this.line = line;
    }

    public boolean has(int flag) {
        return (extended & flag) != 0;
    }

    /** The binary operation of a compound assignment. */
    public Opcode operation() {
        return (Opcode) detail;
    }

    public ClassFetch classFetch() {
        return (ClassFetch) detail;
    }

    public JumpTable jumpTable() {
        return (JumpTable) detail;
    }

    public FunctionCode declaredFunction() {
        return (FunctionCode) detail;
    }

    public ClassDeclaration declaredClass() {
        return (ClassDeclaration) detail;
    }

    public ConstantDeclaration declaredConstant() {
        return (ConstantDeclaration) detail;
    }

    public Type castTarget() {
        return ((Detail.Cast) detail).target();
    }

    public int arraySize() {
        return ((Detail.ArraySize) detail).elements();
    }

    public int staticPosition() {
        return ((Detail.StaticPosition) detail).position();
    }

    public String builtinName() {
        return ((Detail.BuiltinName) detail).name();
    }

    public Expr.IncludeKind includeKind() {
        return ((Detail.Include) detail).kind();
    }
}
