package zvalbook.jupyter.debug;

import com.google.gson.JsonArray;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        return describe(roots);
    }

    /** What a container holds, unless it has changed since it was listed. */
    Optional<JsonArray> open(int number) {
        return Optional.ofNullable(contents.get(number)).map(this::describe);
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
    private JsonArray describe(List<Variable> variables) {
        JsonArray described = new JsonArray();
        for (Variable variable : variables) {
            described.add(new Content()
                    .with("name", variable.name())
                    .with("value", variable.value())
                    .with("variablesReference", numbers.getOrDefault(variable.children(), LEAF))
                    .json());
        }
        return described;
    }
}
