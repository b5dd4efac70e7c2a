package zvalbook.compiler;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Environment;
import zvalbook.compiler.context.KnownDeclarations;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.decl.ClassCompiler;
import zvalbook.compiler.decl.FunctionCompiler;
import zvalbook.compiler.decl.Unit;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Program;
import zvalbook.syntax.ast.Stmt;

/** The way into the compiler. One instance serves one VM. Each method may throw {@code CompileError}. */
public final class Compiler {
    private final Environment environment;
    private NameScope cellImports = NameScope.GLOBAL;

    public Compiler(Environment environment) {
        this.environment = environment;
    }

    /** The imports that the next cell inherits. */
    public NameScope cellImports() {
        return cellImports;
    }

    public void inheritImports(NameScope imports) {
        cellImports = imports;
    }

    /** A compiler for another environment, which starts with the imports of this one's cells. */
    public Compiler forkTo(Environment other) {
        Compiler fork = new Compiler(other);
        fork.cellImports = cellImports;
        return fork;
    }

    /** Compiles a file, which returns 1 at its end. The caller owns the result. */
    public FunctionCode compileFile(Program program, PhpString file) {
        return compile(program, new Compilation(environment, file, Compilation.Purpose.FILE));
    }

    /** Compiles the argument of eval, which returns null at its end. */
    public FunctionCode compileEval(Program program, PhpString file) {
        return compile(program, new Compilation(environment, file, Compilation.Purpose.EVAL));
    }

    /**
     * Compiles a notebook cell. It sees the imports of earlier cells, and assumes nothing about the names that it
     * declares itself, since it may be declaring them again.
     */
    public FunctionCode compileCell(Program program, PhpString file) {
        Compilation source = new Compilation(environment, file, Compilation.Purpose.CELL);
        source.names = cellImports;
        source.globalImports = cellImports;
        source.known.expectDeclarations(program.statements(), NameScope.GLOBAL);
        FunctionCode code = compile(program, source);
        cellImports = source.globalImports;
        return code;
    }

    /** Compiles the PHP signature of a builtin function. Its body is empty, and nothing is declared or allocated. */
    public FunctionCode compileFunctionStub(Program program) {
        return outsideTheHeap(
                () -> new FunctionCompiler(stubUnit(program)).stub(first(program, Stmt.FunctionDecl.class)));
    }

    /** Compiles the PHP declaration of a builtin class, whose methods end in semicolons. */
    public ClassDeclaration compileClassStub(Program program) {
        return outsideTheHeap(
                () -> new ClassCompiler(stubUnit(program), first(program, Stmt.ClassDecl.class)).compile());
    }

    private <T> T outsideTheHeap(Supplier<T> stub) {
        return environment.heap().code().compiling(CodeMemory.Origin.ENGINE, stub);
    }

    private Unit stubUnit(Program program) {
        Compilation source = new Compilation(environment, PhpString.EMPTY, Compilation.Purpose.STUB);
        if (program.statements().get(0) instanceof Stmt.Namespace namespace && namespace.name() != null) {
            source.names = NameScope.of(namespace.name());
        }
        return new Unit(source, Scope.SCRIPT, false);
    }

    private static <S extends Stmt> S first(Program program, Class<S> kind) {
        for (Stmt statement : program.statements()) {
            if (kind.isInstance(statement)) {
                return kind.cast(statement);
            }
        }
        throw new IllegalArgumentException("The stub holds no " + kind.getSimpleName());
    }

    private static FunctionCode compile(Program program, Compilation source) {
        try {
            return new ScriptCompiler(new Unit(source, Scope.SCRIPT, false), program)
                    .compile()
                    .retain();
        } catch (StackOverflowError overflow) {
            throw source.error("Maximum call stack size reached during compilation. Try splitting expression");
        } finally {
            source.close();
        }
    }

    /** Whether no class may have this name, because a type has it. */
    public static boolean isReservedClassName(String name) {
        return NameScope.isReservedClassName(name);
    }

    /** Whether a constant with this value is small and plain enough to become a literal. */
    public static boolean mayInline(@Nullable Value value) {
        return KnownDeclarations.inlinable(value) != null;
    }
}
