package zvalbook.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.load.Scripts;

/** Any bytes either compile or are refused with one of PHP's errors, and leave the heap sound. Nothing is run. */
public final class PhpTarget {
    private PhpTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String source = new String(input, ISO_8859_1);
        boolean isFile = source.startsWith("<") || source.startsWith("#!");
        // Most inputs do not parse, and so need no VM.
        try {
            if (isFile) {
                Parser.parseFile(source);
            } else {
                Parser.parseCell(source);
            }
        } catch (SyntaxError refused) {
            return;
        }
        compile(source, isFile ? Scripts.Form.FILE : Scripts.Form.CELL);
    }

    private static void compile(String source, Scripts.Form form) {
        Vm vm = new Fixture("").newVm();
        try {
            vm.scripts().compileGlobal(source, "In[1]", form).release(vm.heap());
        } catch (FatalError | MemoryExhausted refused) {
            vm.recover();
        } catch (PhpThrow refused) {
            vm.heap().release(refused.exception());
        }
        vm.audit();
    }
}
