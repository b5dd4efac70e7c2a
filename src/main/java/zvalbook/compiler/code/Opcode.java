package zvalbook.compiler.code;

/**
 * The engine's opcodes, under its names and with its operands. Below, 1, 2 and data are the operands, ext is
 * {@link Instruction#extended}, and a class operand is a CONST name, the result of FETCH_CLASS, or unused with a
 * {@link ClassFetch} as detail. An unused object operand is {@code $this}. Temporaries are consumed unless it says
 * that they are kept. A constant offset stays as written, so {@code "1"} still has to become the key 1.
 */
public enum Opcode implements Detail {
    NOP,

    // result = 1 <operator> 2.
    ADD,
    SUB,
    MUL,
    DIV,
    MOD,
    POW,
    SL,
    SR,
    BW_OR,
    BW_AND,
    BW_XOR,
    BOOL_XOR,
    CONCAT,
    FAST_CONCAT,
    IS_IDENTICAL,
    IS_NOT_IDENTICAL,
    IS_EQUAL,
    IS_NOT_EQUAL,
    IS_SMALLER,
    IS_SMALLER_OR_EQUAL,
    SPACESHIP,

    // result = <operator> 1.
    BW_NOT,
    BOOL_NOT,
    BOOL,
    /** Detail: a {@link Detail.Cast}. */
    CAST,
    /** Whether 1 has one of the types in the mask ext. */
    TYPE_CHECK,
    STRLEN,
    /** Ext is 1 if it was spelt sizeof. */
    COUNT,
    GET_TYPE,
    /** Of 1, or of the running method if 1 is unused. */
    GET_CLASS,
    GET_CALLED_CLASS,
    /** Whether 1 is a key of the literal array 2; ext is 1 if strict. */
    IN_ARRAY,
    /** Whether 1 is a key of 2. */
    ARRAY_KEY_EXISTS,
    /** Whether the constant named 1 exists. */
    DEFINED,
    FUNC_NUM_ARGS,
    /** The arguments, without the first ext. */
    FUNC_GET_ARGS,
    /** Whether 1 is an instance of class 2. */
    INSTANCEOF,
    CLONE,

    /** Interpolation. Part number ext is 2, and waits as a string in slot result + ext (INIT) or 1 + ext (ADD). */
    ROPE_INIT,
    ROPE_ADD,
    /** Joins the ext waiting parts from slot 1 on, and the last part 2. */
    ROPE_END,

    /** Result = 1. */
    QM_ASSIGN,
    /** Result = 1, which is kept. */
    COPY_TMP,
    FREE,
    ECHO,
    /** Hands 1 to the notebook as the cell's result. Not one of the engine's. */
    CELL_RESULT,

    /** 1 = 2. Every assignment also copies the value to its result, if that is used. */
    ASSIGN,
    /** 1[2] = data; 2 is unused for {@code []}. */
    ASSIGN_DIM,
    /** Property 2 of object 1 = data. */
    ASSIGN_OBJ,
    /** Static property 1 of class 2 = data. */
    ASSIGN_STATIC_PROP,
    // As the four above, with the binary Opcode as detail; for a static property, its ordinal is ext instead.
    ASSIGN_OP,
    ASSIGN_DIM_OP,
    ASSIGN_OBJ_OP,
    ASSIGN_STATIC_PROP_OP,
    // Bind by reference; the flag RETURNS_FUNCTION says that the source is a call's result.
    ASSIGN_REF,
    ASSIGN_OBJ_REF,
    ASSIGN_STATIC_PROP_REF,
    /** Result = a counted reference to 1. */
    MAKE_REF,
    /** Unwraps 1, a call's result, in place if it is a reference with no other holder. */
    SEPARATE,
    PRE_INC,
    PRE_DEC,
    POST_INC,
    POST_DEC,
    PRE_INC_OBJ,
    PRE_DEC_OBJ,
    POST_INC_OBJ,
    POST_DEC_OBJ,
    PRE_INC_STATIC_PROP,
    PRE_DEC_STATIC_PROP,
    POST_INC_STATIC_PROP,
    POST_DEC_STATIC_PROP,

    // The variable named 1, in the global table with the flag GLOBAL. R and IS give a value; W, RW and UNSET a place.
    FETCH_R,
    FETCH_W,
    FETCH_RW,
    FETCH_IS,
    FETCH_FUNC_ARG,
    FETCH_UNSET,
    // 1[2]. For a write, ext says what the place is for: DIM_WRITE, OBJ_WRITE, BY_REF or INC_DEC.
    FETCH_DIM_R,
    FETCH_DIM_W,
    FETCH_DIM_RW,
    FETCH_DIM_IS,
    FETCH_DIM_FUNC_ARG,
    FETCH_DIM_UNSET,
    // Property 2 of object 1. For a write, ext may be DIM_WRITE or BY_REF.
    FETCH_OBJ_R,
    FETCH_OBJ_W,
    FETCH_OBJ_RW,
    FETCH_OBJ_IS,
    FETCH_OBJ_FUNC_ARG,
    FETCH_OBJ_UNSET,
    // Static property 1 of class 2; ext as for FETCH_OBJ.
    FETCH_STATIC_PROP_R,
    FETCH_STATIC_PROP_W,
    FETCH_STATIC_PROP_RW,
    FETCH_STATIC_PROP_IS,
    FETCH_STATIC_PROP_FUNC_ARG,
    FETCH_STATIC_PROP_UNSET,
    // 1[2] for destructuring; 1 is kept.
    FETCH_LIST_R,
    FETCH_LIST_W,
    FETCH_THIS,
    FETCH_GLOBALS,
    /** The constant named 2; data, if used, is the global name to fall back on. */
    FETCH_CONSTANT,
    /** Constant 2 of class 1. */
    FETCH_CLASS_CONSTANT,
    /** The class that 2 names or is an instance of. With the flag QUIET, for instanceof, it need not exist. */
    FETCH_CLASS,
    /** The name of object 1's class, or of the class that the detail stands for. */
    FETCH_CLASS_NAME,

    // Operands as for the matching fetch. The flag EMPTY makes it empty() rather than isset().
    ISSET_ISEMPTY_CV,
    ISSET_ISEMPTY_VAR,
    ISSET_ISEMPTY_DIM_OBJ,
    ISSET_ISEMPTY_PROP_OBJ,
    ISSET_ISEMPTY_STATIC_PROP,
    ISSET_ISEMPTY_THIS,
    UNSET_CV,
    UNSET_VAR,
    UNSET_DIM,
    UNSET_OBJ,
    UNSET_STATIC_PROP,

    /** Binds variable 1 to the global named 2. */
    BIND_GLOBAL,
    /** Binds variable 1 to the static at the StaticPosition in detail, first set to 2 if used; flags BY_REF, IMPLICIT. */
    BIND_STATIC,
    /** If that static already has its value, binds variable 1 to it and jumps. */
    BIND_INIT_STATIC_OR_JMP,
    /** Captures variable 2 in closure 1, which is kept; position and flags as for BIND_STATIC. */
    BIND_LEXICAL,

    /** A new array for the ArraySize in detail, with a first element if 1 is used; flags BY_REF and NOT_PACKED. */
    INIT_ARRAY,
    /** Adds value 1 under key 2 to the array in result; flag BY_REF. */
    ADD_ARRAY_ELEMENT,
    ADD_ARRAY_UNPACK,

    JMP,
    JMPZ,
    JMPNZ,
    // As JMPZ and JMPNZ, and the truth of 1 is the result.
    JMPZ_EX,
    JMPNZ_EX,
    /** {@code ?:}: if 1 is true it is the result, and the jump is taken. */
    JMP_SET,
    /** {@code ??}: if 1 is not null it is the result, and the jump is taken. */
    COALESCE,
    /** {@code ?->}: if 1 is null, jumps with null, false (flag ISSET) or true (EMPTY); QUIET spares the warning. */
    JMP_NULL,
    // Result = 1 == 2 and 1 === 2, with 1 kept.
    CASE,
    CASE_STRICT,
    // Jump by the JumpTable in detail, or to the target; 1 is kept. A SWITCH on another type falls through.
    SWITCH_LONG,
    SWITCH_STRING,
    MATCH,
    MATCH_ERROR,

    // Result = the state of a foreach over 1. The target is the loop's FE_FREE, or what follows it.
    FE_RESET_R,
    FE_RESET_RW,
    // Stores the next value of loop 1, which is kept, in 2, and its key in result; at the end, jumps to the FE_FREE.
    FE_FETCH_R,
    FE_FETCH_RW,
    FE_FREE,

    // Push a frame for a call with ext positional arguments.
    /** The function named 2, which the compiler knew. */
    INIT_FCALL,
    INIT_FCALL_BY_NAME,
    /** The function named 2, or else the global one named by data. */
    INIT_NS_FCALL_BY_NAME,
    INIT_DYNAMIC_CALL,
    /** Callable 2, for call_user_func or call_user_func_array, which 1 names. */
    INIT_USER_CALL,
    /** Method 2 of object 1. */
    INIT_METHOD_CALL,
    /** Method 2 of class 1; 2 is unused for the constructor. */
    INIT_STATIC_METHOD_CALL,
    /** The hook of the parent class's property 1. Detail: a {@link Detail.Hook}. */
    INIT_PARENT_PROPERTY_HOOK_CALL,
    /** Result = a new object of class 1, and a frame for its constructor. */
    NEW,

    // Pass 1 as the argument at position ext, counted from 0, or as the one that 2 names.
    /** 1 is a VAR only for a parameter that prefers a reference. */
    SEND_VAL,
    SEND_VAL_EX,
    SEND_VAR,
    SEND_VAR_EX,
    SEND_REF,
    SEND_VAR_NO_REF,
    SEND_VAR_NO_REF_EX,
    SEND_FUNC_ARG,
    SEND_USER,
    /** Tells the FUNC_ARG fetches that follow whether that argument goes by reference. */
    CHECK_FUNC_ARG,
    /** {@code ...1}. */
    SEND_UNPACK,
    /** The elements of 1, for call_user_func_array. */
    SEND_ARRAY,
    /** Fills the gaps that named arguments left. */
    CHECK_UNDEF_ARGS,

    // Make the pending call.
    DO_FCALL,
    DO_ICALL,
    DO_UCALL,
    DO_FCALL_BY_NAME,
    /** Makes a closure of the pending call instead. */
    CALLABLE_CONVERT,
    /** Calls the builtin with the BuiltinName in detail with 1, 2 and data, pushing no frame. */
    FRAMELESS_ICALL,
    /** Jumps to the frameless form of a call in a namespace, unless a function named 1 exists. */
    JMP_FRAMELESS,

    // Check the argument at position ext, whose variable is result. Defaults are in the Parameter.
    RECV,
    RECV_INIT,
    RECV_VARIADIC,
    /** Checks 1 against the return type, in place; a CONST is first copied to result. 1 is unused for no value. */
    VERIFY_RETURN_TYPE,
    VERIFY_NEVER_TYPE,
    RETURN,
    /** The flags RETURNS_FUNCTION and RETURNS_VALUE say that 1 is not a variable. */
    RETURN_BY_REF,

    GENERATOR_CREATE,
    /** Yields value 1 under key 2; flag RETURNS_FUNCTION. */
    YIELD,
    YIELD_FROM,
    GENERATOR_RETURN,

    THROW,
    /** Catches into result if the exception is of class 1; else jumps, or throws it on if there is no target. */
    CATCH,
    /**
     * Jumps to a finally block, noting the way back in result. If 2 is used, it is the value of the return that waits,
     * which is kept, and which a DISCARD_EXCEPTION must release.
     */
    FAST_CALL,
    /** Ends a finally block: goes back by the note in 1, or throws on the exception that waits there. */
    FAST_RET,
    /** Drops the exception that waits in 1, because a finally block returns. */
    DISCARD_EXCEPTION,
    BEGIN_SILENCE,
    END_SILENCE,
    /** Jumps with the result true if assertions are off. */
    ASSERT_CHECK,

    // Detail: the FunctionCode.
    DECLARE_FUNCTION,
    DECLARE_LAMBDA_FUNCTION,
    // Detail: the ClassDeclaration. An anonymous class is also the result.
    DECLARE_CLASS,
    DECLARE_ANON_CLASS,
    /**
     * Defines the constant named 1 by the ConstantDeclaration in detail. Its value is borrowed: the code holds a
     * literal one as data, and a computed one among its nested functions.
     */
    DECLARE_CONST,
    /** Runs the file or code 1. Detail: a {@link Detail.Include}. */
    INCLUDE_OR_EVAL
}
