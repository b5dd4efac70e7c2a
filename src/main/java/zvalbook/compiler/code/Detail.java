package zvalbook.compiler.code;

import zvalbook.heap.Type;
import zvalbook.syntax.ast.Expr;

/** What an instruction needs besides its operands and flags. The engine packs most of these into extended_value. */
public sealed interface Detail
        permits Opcode,
                ClassFetch,
                JumpTable,
                FunctionCode,
                ClassDeclaration,
                ConstantDeclaration,
                Detail.Cast,
                Detail.ArraySize,
                Detail.StaticPosition,
                Detail.BuiltinName,
                Detail.Include,
                Detail.Hook {
    /** The type that a cast leads to. */
    record Cast(Type target) implements Detail {}

    /** How many elements an array literal is given room for. */
    record ArraySize(int elements) implements Detail {}

    /** A position in a function's table of static and captured variables. */
    record StaticPosition(int position) implements Detail {}

    /** The builtin that is called without a frame, in lower case. */
    record BuiltinName(String name) implements Detail {}

    /** Which of include, require and eval it is. */
    record Include(Expr.IncludeKind kind) implements Detail {}

    /** Which hook of a property is called. */
    enum Hook implements Detail {
        GET,
        SET
    }
}
