package zvalbook.notebook.prelude;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.context.NameScope;
import zvalbook.syntax.SourceKind;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.Subtrees;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/** The statements of cells and files. Each source is parsed when it is first asked for, and all VMs share its tree. */
final class SourceTrees {
    private record Source(String latin1, SourceKind kind) {}

    private final Runnable pollInterrupt;
    private final Map<Source, List<TopStatement>> statements = new HashMap<>();
    private final Map<Source, Map<Symbol, List<TopStatement>>> declarations = new HashMap<>();

    SourceTrees(Runnable pollInterrupt) {
        this.pollInterrupt = pollInterrupt;
    }

    List<TopStatement> statementsOf(CellHistory.Run cell) {
        return statementsOf(sourceOf(cell));
    }

    Optional<TopStatement> findInCell(Declared wanted, CellHistory.Run cell) {
        return find(wanted, sourceOf(cell));
    }

    Optional<TopStatement> findInFile(Declared wanted, String latin1) {
        return find(wanted, new Source(latin1, SourceKind.FILE));
    }

    private static Source sourceOf(CellHistory.Run cell) {
        return new Source(Bytes.encode(cell.code()), SourceKind.CELL);
    }

    private List<TopStatement> statementsOf(Source source) {
        return statements.computeIfAbsent(source, unparsed -> {
            try {
                return TopStatement.allIn(Parser.parse(source.latin1(), source.kind(), pollInterrupt));
            } catch (SyntaxError neverRan) {
                return List.of();
            }
        });
    }

    /** The branches of an {@code if} may each declare the name, so the line decides. */
    private Optional<TopStatement> find(Declared wanted, Source source) {
        Symbol shortName = Symbol.of(wanted.symbol().kind(), NameScope.lastPart(wanted.name()));
        return declarations.computeIfAbsent(source, this::declarationsIn).getOrDefault(shortName, List.of()).stream()
                .filter(declaration -> declaration.line() == wanted.line())
                .findFirst();
    }

    /** By their names without a namespace. One that stands in a branch or in a function is lifted to the top. */
    private Map<Symbol, List<TopStatement>> declarationsIn(Source source) {
        Map<Symbol, List<TopStatement>> byName = new HashMap<>();
        for (TopStatement top : statementsOf(source)) {
            for (Node node : Subtrees.of(top.statement(), any -> false)) {
                Symbol name = null;
                if (node instanceof Stmt.FunctionDecl function) {
                    name = Symbol.of(Symbol.Kind.FUNCTION, function.name());
                } else if (node instanceof Stmt.ClassDecl type && type.name() != null) {
                    name = Symbol.of(Symbol.Kind.CLASS, type.name());
                }
                if (name != null) {
                    byName.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(new TopStatement(top.context(), (Stmt) node));
                }
            }
        }
        return byName;
    }
}
