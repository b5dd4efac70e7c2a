package zvalbook.compiler;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Body;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.syntax.Modifiers;
import zvalbook.syntax.Node;

/** One script, function or constant expression while it is compiled. Its parts reach each other through it. */
final class Unit {
    final Compilation source;
    final Scope scope;
    /** A constant expression is no op_array to the engine, so its strings are not interned nor its arrays presized. */
    final boolean isInitializer;

    final Emitter code;
    final ConstantFolder folder;
    final Expressions expressions;
    final NullsafeChains chains;
    final Operators operators;
    final Fetches fetches;
    final Assignments assignments;
    final Calls calls;
    final ClassNames classNames;
    final Statements statements;
    final Jumps jumps;
    final StaticVariables statics;

    /** The functions and closures declared directly in it, by their nodes, and in order. */
    final IdentityHashMap<Node, FunctionCode> functionsByNode = new IdentityHashMap<>();

    final List<FunctionCode> functions = new ArrayList<>();
    final IdentityHashMap<Node, ClassDeclaration> classesByNode = new IdentityHashMap<>();

    boolean returnsRef;
    boolean isGenerator;
    boolean usesThis;

    @Nullable
    DeclaredType returnType;

    /** False in a parameter's default, where the engine leaves constants for Reflection to name. */
    boolean inlinesConstants = true;

    Unit(Compilation source, Scope scope, boolean isInitializer) {
        this.source = source;
        this.scope = scope;
        this.isInitializer = isInitializer;
        code = new Emitter(source, !isInitializer);
        folder = new ConstantFolder(this);
        expressions = new Expressions(this);
        chains = new NullsafeChains(this);
        operators = new Operators(this);
        fetches = new Fetches(this);
        assignments = new Assignments(this);
        calls = new Calls(this);
        classNames = new ClassNames(this);
        statements = new Statements(this);
        jumps = new Jumps(this);
        statics = new StaticVariables(this);
    }

    Body finishBody() {
        jumps.resolveGotos();
        return code.finish();
    }

    /** The finished code, borrowed from the compilation. */
    FunctionCode finish(FunctionCode.Header header, @Nullable Supplier<Body> recompiler) {
        jumps.resolveGotos();
        PhpArray staticVariables = statics.table();
        header.name().retain();
        header.file().retain();
        for (Parameter parameter : header.parameters()) {
            Initializers.retain(parameter.defaultValue());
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
    FunctionCode.Header plainHeader(FunctionCode.Kind kind, int line, int endLine) {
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
                AttributeList.NONE,
                // The engine keeps no file with a constant expression.
                isInitializer ? PhpString.permanent(source.file.toString()) : source.file,
                line,
                endLine);
    }
}
