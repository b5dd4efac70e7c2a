package zvalbook.compiler;

import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;
import zvalbook.syntax.Program;

/** The way into the compiler. One instance serves one VM. Each method may throw {@link CompileError}. */
public final class Compiler {
    private final Environment environment;

    public Compiler(Environment environment) {
        this.environment = environment;
    }

    /** Compiles a file, which returns 1 at its end. The caller owns the result. */
    public FunctionCode compileFile(Program program, PhpString file) {
        throw unfinished();
    }

    /** Compiles the argument of eval, which returns null at its end. */
    public FunctionCode compileEval(Program program, PhpString file) {
        throw unfinished();
    }

    /**
     * Compiles a notebook cell. It sees the imports of earlier cells, and assumes nothing about the names that it
     * declares itself, since it may be declaring them again.
     */
    public FunctionCode compileCell(Program program, PhpString file) {
        throw unfinished();
    }

    /** Compiles the PHP signature of a builtin function. Its body is empty, and nothing is declared or allocated. */
    public FunctionCode compileFunctionStub(Program program) {
        throw unfinished();
    }

    /** Compiles the PHP declaration of a builtin class, whose methods end in semicolons. */
    public ClassDeclaration compileClassStub(Program program) {
        throw unfinished();
    }

    private UnsupportedOperationException unfinished() {
        return new UnsupportedOperationException("The compiler is not implemented for " + environment);
    }
}
