package zvalbook.jupyter.debug;

import com.google.gson.JsonArray;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import zvalbook.jupyter.language.Variable;
import zvalbook.jupyter.wire.Content;

/**
 * The variables as a client last listed them, with the numbers by which it opens containers. JupyterLab keeps a
 * container open, and does not ask for its lines again, for as long as its number stays. So a number stands for the
 * contents: it lasts until anything in them changes, and is never used again.
 */
final class VariableTree {
    private static final int LEAF = 0;

    private List<Variable> roots = List.of();
    private Map<List<Variable>, Integer> numbers = new HashMap<>();
    private final Map<Integer, List<Variable>> contents = new HashMap<>();
    private final Map<Integer, List<Variable>> atStop = new HashMap<>();
    private int lastNumber = LEAF;

    /** Moves on to these variables, and lists them. */
    JsonArray list(List<Variable> variables) {
        if (!variables.equals(roots)) {
            Map<List<Variable>, Integer> earlier = numbers;
            roots = variables;
            numbers = new HashMap<>();
            contents.clear();
            number(roots, earlier);
        }
        return describe(roots, this::numberOf);
    }

    /** Numbers the lines of a scope or a container, for as long as the cell stays stopped. */
    int addAtStop(List<Variable> variables) {
        atStop.put(++lastNumber, variables);
        return lastNumber;
    }

    void forgetStop() {
        atStop.clear();
    }

    /** What a container holds, unless it has changed since it was listed. */
    Optional<JsonArray> open(int number) {
        if (atStop.containsKey(number)) {
            return Optional.of(describe(atStop.get(number), this::addAtStop));
        }
        return Optional.ofNullable(contents.get(number)).map(lines -> describe(lines, this::numberOf));
    }

    private int numberOf(List<Variable> children) {
        return numbers.get(children);
    }

    private void number(List<Variable> variables, Map<List<Variable>, Integer> earlier) {
        for (Variable variable : variables) {
            List<Variable> children = variable.children();
            if (!children.isEmpty() && !numbers.containsKey(children)) {
                Integer kept = earlier.get(children);
                int number = kept == null ? ++lastNumber : kept;
                numbers.put(children, number);
                contents.put(number, children);
                number(children, earlier);
            }
        }
    }

    /** There is no "type": JupyterLab would show it in place of the value, unless it were one of Python's. */
    private static JsonArray describe(List<Variable> variables, ToIntFunction<List<Variable>> numbering) {
        JsonArray described = new JsonArray();
        for (Variable variable : variables) {
            described.add(new Content()
                    .with("name", variable.name())
                    .with("value", variable.value())
                    .with(
                            "variablesReference",
                            variable.children().isEmpty() ? LEAF : numbering.applyAsInt(variable.children()))
                    .json());
        }
        return described;
    }
}
