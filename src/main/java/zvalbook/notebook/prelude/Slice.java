package zvalbook.notebook.prelude;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Node;
import zvalbook.syntax.ast.Param;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.ast.Subtrees;
import zvalbook.view.kit.Bytes;

/**
 * A backward slice of a notebook: some of its top-level statements, with the earlier ones that may have given their
 * variables a value. Those are all that mention such a variable, back to the last plain assignment to it.
 */
final class Slice {
    private static final Set<String> DECLARING_FUNCTIONS = Set.of("define", "spl_autoload_register");

    private final Set<String> wanted;

    private Slice(Set<String> variables) {
        wanted = new HashSet<>(variables);
    }

    /** The statements by their cell's place in the history. The {@code variables} are wanted as they are at the end. */
    static Map<Integer, List<TopStatement>> of(
            List<CellHistory.Run> runs, Set<CellHistory.Origin> origins, Set<String> variables, SourceTrees trees) {
        Map<Integer, List<CellHistory.Origin>> byRun =
                origins.stream().collect(Collectors.groupingBy(CellHistory.Origin::run));
        Slice slice = new Slice(variables);
        Map<Integer, List<TopStatement>> chosen = new HashMap<>();
        for (int place = runs.size() - 1; place >= 0; place--) {
            CellHistory.Run run = runs.get(place);
            if (byRun.containsKey(place)
                    || slice.wanted.stream().anyMatch(name -> run.code().contains(Bytes.decode(name)))) {
                chosen.put(place, slice.choose(run, trees.statementsOf(run), byRun.getOrDefault(place, List.of())));
            }
        }
        return chosen;
    }

    private List<TopStatement> choose(CellHistory.Run run, List<TopStatement> all, List<CellHistory.Origin> origins) {
        List<TopStatement> ran = new ArrayList<>(all);
        ran.removeIf(top -> top.line() > run.lastLine());
        List<TopStatement> sought =
                origins.stream().flatMap(origin -> at(origin, ran).stream()).toList();
        if (run.wasCutShort() && !ran.isEmpty()) {
            ran.remove(ran.size() - 1);
        }
        List<TopStatement> chosen = new ArrayList<>();
        for (int i = ran.size() - 1; i >= 0; i--) {
            Stmt statement = ran.get(i).statement();
            if (sought.stream().anyMatch(top -> top.statement() == statement)
                    || variablesIn(statement).anyMatch(wanted::contains)) {
                chosen.add(ran.get(i));
                if (statement instanceof Stmt.Expression whole && whole.expr() instanceof Expr.Assign assignment) {
                    nameOf(assignment.target()).ifPresent(wanted::remove);
                }
                wanted.addAll(inputsOf(statement));
            }
        }
        Collections.reverse(chosen);
        return chosen;
    }

    /** The statement that spans a line. Of several on it, those that can have done the thing. */
    private static List<TopStatement> at(CellHistory.Origin origin, List<TopStatement> all) {
        int start = all.stream()
                .mapToInt(TopStatement::line)
                .filter(line -> line <= origin.line())
                .max()
                .orElse(0);
        List<TopStatement> candidates = all.stream()
                .filter(top -> top.line() == start && !hasOwnVariables(top.statement()))
                .toList();
        List<TopStatement> evident = candidates.stream()
                .filter(top -> nodesOf(top.statement()).stream().anyMatch(Slice::declares))
                .toList();
        return origin.isDirect() && !evident.isEmpty() ? evident : candidates;
    }

    private static boolean declares(Node node) {
        return node instanceof Expr.Include
                || node instanceof Stmt.Const
                || (node instanceof Expr.FuncCall call
                        && call.callee() instanceof Name name
                        && DECLARING_FUNCTIONS.contains(Symbol.lowerCase(name.text())));
    }

    /** The variables that a statement may read before it has set them. */
    private static Set<String> inputsOf(Stmt statement) {
        Set<String> inputs = new HashSet<>();
        Set<String> own = new HashSet<>();
        for (Node node : nodesOf(statement)) {
            if (node instanceof Expr.Assign assignment) {
                variablesIn(assignment.value())
                        .filter(name -> !own.contains(name))
                        .forEach(inputs::add);
                nameOf(assignment.target()).ifPresent(own::add);
            } else if (node instanceof Stmt.Foreach loop) {
                nameOf(loop.key()).ifPresent(own::add);
                nameOf(loop.value()).ifPresent(own::add);
            } else {
                nameOf(node).filter(name -> !own.contains(name)).ifPresent(inputs::add);
            }
        }
        inputs.retainAll(variablesIn(statement).collect(Collectors.toSet()));
        return inputs;
    }

    /** Without the parameters of arrow functions. */
    private static Stream<String> variablesIn(Node root) {
        List<Node> nodes = nodesOf(root);
        Set<String> parameters = nodes.stream()
                .filter(Param.class::isInstance)
                .map(node -> ((Param) node).name())
                .collect(Collectors.toSet());
        return nodes.stream().flatMap(node -> nameOf(node).stream()).filter(name -> !parameters.contains(name));
    }

    /** With a closure's captures in place of its body. */
    private static List<Node> nodesOf(Node root) {
        return Subtrees.of(root, Slice::hasOwnVariables).stream()
                .flatMap(node -> node instanceof Expr.Closure closure ? closure.uses().stream() : Stream.of(node))
                .map(Node.class::cast)
                .toList();
    }

    private static boolean hasOwnVariables(Node node) {
        return node instanceof Stmt.FunctionDecl || node instanceof Stmt.ClassDecl || node instanceof Expr.Closure;
    }

    private static Optional<String> nameOf(@Nullable Node node) {
        if (node instanceof Expr.Variable variable && variable.name() instanceof Expr.StringLiteral name) {
            return Optional.of(name.value());
        }
        return node instanceof Expr.ClosureUse capture ? Optional.of(capture.name()) : Optional.empty();
    }
}
