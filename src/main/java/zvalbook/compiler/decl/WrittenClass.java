package zvalbook.compiler.decl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassSource;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.context.Environment;
import zvalbook.compiler.context.NameScope;
import zvalbook.compiler.context.Scope;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Member;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.SameCode;
import zvalbook.syntax.ast.Stmt;

/** The tree of a class, with all that stood around it and bears on its meaning. */
final class WrittenClass implements ClassSource {
    private final Environment environment;
    private final Stmt.ClassDecl tree;
    private final String name;
    private final NameScope names;
    private final boolean strictTypes;
    private final PhpString file;
    private final String directory;
    private final CodeMemory.Origin origin;
    private @Nullable Set<ConstantName> constantsRead;

    WrittenClass(Compilation source, Stmt.ClassDecl tree, String name) {
        this.environment = source.environment;
        this.tree = tree;
        this.name = name;
        this.names = source.names;
        this.strictTypes = source.strictTypes;
        this.file = source.file;
        this.directory = source.directory();
        this.origin = source.heap.code().origin();
    }

    @Override
    public boolean saysTheSameAs(ClassSource source) {
        WrittenClass other = (WrittenClass) source;
        return name.equals(other.name)
                && strictTypes == other.strictTypes
                && new SameCode((mine, theirs) -> meansTheSame(mine, other, theirs)).test(tree, other.tree);
    }

    private boolean meansTheSame(Node mine, WrittenClass other, Node theirs) {
        if (mine instanceof Name written) {
            return Set.of(Symbol.Kind.values()).stream()
                    .allMatch(kind -> names.resolve(kind, written).equals(other.names.resolve(kind, written)));
        }
        if (mine instanceof Expr.MagicConst constant) {
            return switch (constant.kind()) {
                case LINE -> mine.line() == theirs.line();
                case FILE -> file.contentEquals(other.file);
                case DIR -> directory.equals(other.directory);
                default -> true;
            };
        }
        return true;
    }

    @Override
    public Set<ConstantName> constantsRead() {
        if (constantsRead == null) {
            constantsRead = new HashSet<>();
            Deque<Expr> waiting = initializers();
            while (!waiting.isEmpty()) {
                Expr expr = waiting.pop();
                noteRead(expr);
                waiting.addAll(Children.of(expr));
            }
        }
        return constantsRead;
    }

    private Deque<Expr> initializers() {
        Deque<Expr> found = new ArrayDeque<>();
        for (Member member : tree.members()) {
            if (member instanceof Member.Constants group) {
                group.constants().forEach(constant -> found.add(constant.value()));
            } else if (member instanceof Member.EnumCase enumCase && enumCase.value() != null) {
                found.add(enumCase.value());
            } else if (member instanceof Member.Properties group) {
                group.properties().stream()
                        .filter(property -> property.defaultValue() != null)
                        .forEach(property -> found.add(property.defaultValue()));
            }
        }
        return found;
    }

    private void noteRead(Expr expr) {
        if (expr instanceof Expr.ConstFetch fetch) {
            noteRead(Symbol.Kind.CONSTANT, names.resolve(Symbol.Kind.CONSTANT, fetch.name()), "");
            if (names.fallsBack(Symbol.Kind.CONSTANT, fetch.name())) {
                noteRead(Symbol.Kind.CONSTANT, fetch.name().text(), "");
            }
        } else if (expr instanceof Expr.ClassConstFetch fetch
                && fetch.classRef() instanceof Name owner
                && fetch.name() instanceof Expr.StringLiteral member
                && ClassNames.fetchOf(owner) == null) {
            String className = names.resolve(Symbol.Kind.CLASS, owner);
            if (!Symbol.sameName(className, name)) {
                noteRead(Symbol.Kind.CLASS, className, member.value());
            }
        }
    }

    private void noteRead(Symbol.Kind kind, String fullName, String member) {
        constantsRead.add(new ConstantName(Symbol.of(kind, fullName), member));
    }

    @Override
    public ClassDeclaration compileAgain() {
        Compilation source = Compilation.again(environment, file, Compilation.Purpose.DEPENDANT);
        source.names = names;
        source.strictTypes = strictTypes;
        source.known.expect(Symbol.of(Symbol.Kind.CLASS, name));
        try {
            return source.heap.code().compiling(origin, () -> {
                ClassDeclaration declaration =
                        new ClassCompiler(new Unit(source, Scope.SCRIPT, false), tree).compileAs(name);
                environment.compiled(declaration);
                return declaration;
            });
        } finally {
            source.close();
        }
    }
}
