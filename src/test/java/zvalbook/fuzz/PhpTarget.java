package zvalbook.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import zvalbook.compiler.Compiler;
import zvalbook.compiler.context.CompileError;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.PhpThrow;

/** Any bytes either compile or are refused with one of PHP's errors, and leave the heap sound. Nothing is run. */
public final class PhpTarget {
    private PhpTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String source = new String(input, ISO_8859_1);
        boolean isFile = source.startsWith("<") || source.startsWith("#!");
        Program program;
        try {
            program = isFile ? Parser.parseFile(source) : Parser.parseCell(source);
        } catch (SyntaxError refused) {
            return;
        }
        compile(program, isFile);
    }

    private static void compile(Program program, boolean isFile) {
        Vm vm = new Fixture("").newVm();
        Compiler compiler = vm.scripts().compiler();
        PhpString name = vm.heap().intern("In[1]");
        try {
            (isFile ? compiler.compileFile(program, name) : compiler.compileCell(program, name)).release(vm.heap());
        } catch (CompileError | FatalError | MemoryExhausted refused) {
            vm.recover();
        } catch (PhpThrow refused) {
            vm.heap().release(refused.exception());
        }
        vm.audit();
    }
}
