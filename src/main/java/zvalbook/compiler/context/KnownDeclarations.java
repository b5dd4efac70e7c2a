package zvalbook.compiler.context;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Constant;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;

/**
 * What the compiler may take from the VM. In a notebook anything of the user's can be declared again, so each use is
 * noted as an assumption, and names that the cell itself is about to declare count as unknown.
 */
public final class KnownDeclarations {
    /** The engine inlines an array constant only up to this many elements, nested ones included. */
    private static final int MAX_INLINED_ELEMENTS = 50;

    private final Environment environment;
    private final Compilation.Purpose purpose;
    private final Set<Symbol> expected = new HashSet<>();

    KnownDeclarations(Environment environment, Compilation.Purpose purpose) {
        this.environment = environment;
        this.purpose = purpose;
    }

    /** Looks ahead for the top-level declarations of a cell, which code above them must not see in their old form. */
    public void expectDeclarations(List<Stmt> statements, NameScope outer) {
        NameScope names = outer;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.FunctionDecl function) {
                expect(Symbol.of(Symbol.Kind.FUNCTION, names.qualify(function.name())));
            } else if (statement instanceof Stmt.ClassDecl type) {
                expect(Symbol.of(Symbol.Kind.CLASS, names.qualify(type.name())));
            } else if (statement instanceof Stmt.Const constants) {
                for (Constant constant : constants.constants()) {
                    expect(Symbol.of(Symbol.Kind.CONSTANT, names.qualify(constant.name())));
                }
            } else if (statement instanceof Stmt.Block block) {
                expectDeclarations(block.statements(), names);
            } else if (statement instanceof Stmt.Namespace namespace) {
                names = NameScope.of(namespace.name() == null ? "" : namespace.name());
                if (namespace.body() != null) {
                    expectDeclarations(namespace.body().statements(), names);
                }
            }
        }
    }

    public void expect(Symbol symbol) {
        if (purpose != Compilation.Purpose.STUB && environment.allowsRedeclaring() && environment.isUsers(symbol)) {
            expected.add(symbol);
        }
    }

    /** A file that is included once more declares again what it declared before. */
    public void expectDeclarationsOf(Expr path) {
        if (path instanceof Expr.StringLiteral literal && environment.allowsRedeclaring()) {
            expected.addAll(environment.declaredIn(
                    literal.value().substring(literal.value().lastIndexOf('/') + 1)));
        } else if (path instanceof Expr.Binary || path instanceof Expr.Interpolation) {
            List<Expr> parts = Children.of(path);
            expectDeclarationsOf(parts.get(parts.size() - 1));
        }
    }

    /** Whether a name, or one that its class is built from, is being declared again. */
    public boolean isAboutToChange(Symbol symbol) {
        return expected.contains(symbol)
                || (symbol.kind() == Symbol.Kind.CLASS && environment.awaitsEdit(symbol.key(), expected));
    }

    /** The VM now holds this cell's own declaration under the name. */
    public void arrived(Symbol symbol) {
        expected.remove(symbol);
    }

    public FunctionCode.@Nullable Header function(String name, Set<Symbol> assumptions) {
        Symbol symbol = Symbol.of(Symbol.Kind.FUNCTION, name);
        return mayUse(symbol) ? assume(environment.function(symbol.key()), symbol, assumptions) : null;
    }

    public boolean isBuiltinFunction(String key) {
        return environment.isBuiltin(new Symbol(Symbol.Kind.FUNCTION, key));
    }

    public FunctionCode.@Nullable Header method(String className, String method, Set<Symbol> assumptions) {
        Symbol symbol = Symbol.of(Symbol.Kind.CLASS, className);
        return mayUse(symbol)
                ? assume(environment.method(symbol.key(), Symbol.lowerCase(method)), symbol, assumptions)
                : null;
    }

    public @Nullable Value constant(String name, Set<Symbol> assumptions) {
        Symbol symbol = Symbol.of(Symbol.Kind.CONSTANT, name);
        // The engine looks the name up as it is spelt, so it misses a namespace with capitals.
        if (!symbol.key().equals(name) || !mayUse(symbol)) {
            return null;
        }
        return assume(inlinable(environment.constant(symbol)), symbol, assumptions);
    }

    public @Nullable Value classConstant(String className, String name, Set<Symbol> assumptions) {
        Symbol symbol = Symbol.of(Symbol.Kind.CLASS, className);
        return mayUse(symbol)
                ? assume(inlinable(environment.classConstant(symbol.key(), name)), symbol, assumptions)
                : null;
    }

    /** The value itself if it may become a literal, else null. */
    public static @Nullable Value inlinable(@Nullable Value value) {
        return value != null && budgetAfter(value, MAX_INLINED_ELEMENTS) >= 0 ? value : null;
    }

    private static int budgetAfter(Value value, int budget) {
        if (!(value instanceof PhpArray array)) {
            return value.type().compareTo(Type.ARRAY) < 0 ? budget : -1;
        }
        int left = budget - array.count();
        for (PhpArray.Entry entry : array.entries()) {
            if (left < 0) {
                break;
            }
            left = budgetAfter(entry.value(), left);
        }
        return left;
    }

    private boolean mayUse(Symbol symbol) {
        return switch (purpose) {
            case STUB -> false;
            case REPEAT -> environment.isBuiltin(symbol);
            default -> !environment.allowsRedeclaring() || !isAboutToChange(symbol);
        };
    }

    private <T> @Nullable T assume(@Nullable T found, Symbol symbol, Set<Symbol> assumptions) {
        if (found != null && environment.allowsRedeclaring() && !environment.isBuiltin(symbol)) {
            assumptions.add(symbol);
        }
        return found;
    }
}
