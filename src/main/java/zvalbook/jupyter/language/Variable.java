package zvalbook.jupyter.language;

import java.util.List;

/** A line of a client's variables panel, and the lines that it opens to. */
public record Variable(String name, String value, List<Variable> children) {
    public Variable {
        children = List.copyOf(children);
    }
}
