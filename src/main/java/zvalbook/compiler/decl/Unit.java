package zvalbook.compiler.decl;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.emit.Operand;
import zvalbook.compiler.stmt.StatementUnit;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Stmt;

/** One script, function or constant expression while it is compiled, with what is declared in it. */
public final class Unit extends StatementUnit {
    /** The functions and closures declared directly in it, by their nodes, and in order. */
    final IdentityHashMap<Node, FunctionCode> functionsByNode = new IdentityHashMap<>();

    public final List<FunctionCode> functions = new ArrayList<>();
    final IdentityHashMap<Node, ClassDeclaration> classesByNode = new IdentityHashMap<>();

    public Unit(Compilation source, Scope scope, boolean isInitializer) {
        super(source, scope, isInitializer);
    }

    @Override
    protected Operand closure(Expr.Closure closure) {
        return new FunctionCompiler(this).closure(closure);
    }

    @Override
    protected Operand arrowFunction(Expr.ArrowFunction arrow) {
        return new FunctionCompiler(this).arrow(arrow);
    }

    @Override
    protected Operand anonymousClass(Stmt.ClassDecl written) {
        return new ClassCompiler(this, written).declareAnonymous();
    }

    @Override
    protected void declare(Stmt.FunctionDecl function) {
        new FunctionCompiler(this).declare(function, false);
    }

    @Override
    protected void declare(Stmt.ClassDecl type) {
        new ClassCompiler(this, type).declare(false);
    }

    Body finishBody() {
        jumps.resolveGotos();
        return code.finish();
    }

    /** The finished code, borrowed from the compilation. */
    public FunctionCode finish(FunctionCode.Header header, @Nullable Supplier<Body> recompiler) {
        jumps.resolveGotos();
        PhpArray staticVariables = statics.table();
        header.name().retain();
        header.file().retain();
        header.attributes().retain();
        for (Parameter parameter : header.parameters()) {
            Initializers.retain(parameter.defaultValue());
            parameter.attributes().retain();
        }
        for (FunctionCode function : functions) {
            function.retain();
        }
        FunctionCode finished = source.keep(
                new FunctionCode(header, code.finish(), staticVariables, List.copyOf(functions), recompiler));
        // An initializer is found through whatever holds it.
        if (!isInitializer && !source.isStub()) {
            source.environment.compiled(finished);
        }
        return finished;
    }

    /** The header of code that has no name and no parameters. */
    public FunctionCode.Header plainHeader(FunctionCode.Kind kind, int line, int endLine) {
        return new FunctionCode.Header(
                kind,
                PhpString.EMPTY,
                Modifiers.NONE,
                List.of(),
                0,
                null,
                false,
                false,
                usesThis,
                source.strictTypes,
                0,
                AttributeList.NONE,
                new CodeString(),
                // The engine keeps no file with a constant expression.
                isInitializer ? PhpString.permanent(source.file.toString()) : source.file,
                line,
                endLine);
    }
}
