package zvalbook.compiler.code;

import java.util.List;
import java.util.Set;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/**
 * The instructions of a function, and the slots that they use.
 *
 * @param variables the names of the first slots, parameters first, each owned
 * @param firstLiteral the slot after the last temporary
 * @param literals the values of the remaining slots, each owned
 * @param engineTemporaries the temporaries that the engine's compiler would count, which decides the frame's size
 * @param assumptions what was taken from the VM while compiling, and would be wrong if a later cell declared it again
 */
public record Body(
        List<Instruction> instructions,
        List<PhpString> variables,
        int firstLiteral,
        List<Value> literals,
        int engineTemporaries,
        List<TryRegion> tryRegions,
        Set<Symbol> assumptions) {}
