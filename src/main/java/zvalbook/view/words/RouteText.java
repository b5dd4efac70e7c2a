package zvalbook.view.words;

import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.graph.Route.Step;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;

/** Writes a route as PHP would, and in words where PHP has no way to get there. */
public final class RouteText {
    private static final int MAX_LABEL_BYTES = 80;

    private String path = "";

    /** Whether the path has words in it, and needs parentheses before it goes on. */
    private boolean phrase;

    private RouteText() {}

    public static Text of(Route route) {
        return Text.EMPTY.code(write(route));
    }

    private static String write(Route route) {
        RouteText text = new RouteText();
        route.head().forEach(text::add);
        if (route.skipped() > 0) {
            text.append(" … " + Text.counted(route.skipped(), "step") + " … ");
        }
        route.tail().forEach(text::add);
        return text.path;
    }

    public static String nameOf(Role role) {
        return switch (role) {
            case VARIABLE -> "variable";
            case STATIC_VARIABLE -> "static variable";
            case STATIC_PROPERTY -> "static property";
            case CONSTANT -> "constant";
            case DEFAULT -> "default in compiled code";
            case LITERAL -> "literal in compiled code";
            case ENGINE -> "kept by PHP itself";
            case GARBAGE -> "garbage";
            case CALL -> "running call";
            case ELEMENT -> "element";
            case KEY -> "key";
            case PROPERTY -> "property";
            case PROPERTY_TABLE -> "property table";
            case TRACE -> "exception trace";
            case REFERENCE -> "zval in a reference";
            case CAPTURE -> "capture or static of a closure";
            case THIS -> "$this";
            case FRAME_VARIABLE -> "variable of a paused frame";
            case TEMPORARY -> "temporary of a paused frame";
            case ARGUMENT -> "argument of a paused frame";
            case WEAK_MAP_VALUE -> "WeakMap value";
            case STORED -> "SPL storage";
            case STATE -> "state of a builtin";
        };
    }

    private void add(Step step) {
        String name = step.name() == null ? Long.toString(step.index()) : step.name();
        switch (step.role()) {
            case VARIABLE -> append("$" + Names.identifier(name));
            case STATIC_VARIABLE, STATIC_PROPERTY, CONSTANT, CALL -> append(label(name));
            case GARBAGE -> append("#" + step.index());
            case ELEMENT, TRACE -> append("[" + (step.name() == null ? name : Names.quoted(name)) + "]");
            case PROPERTY -> append("->" + Names.identifier(Names.unmangled(name)));
            case WEAK_MAP_VALUE -> append("[" + (step.key() == null ? "handle " + name : write(step.key())) + "]");
            case DEFAULT -> prepend("default of " + label(name));
            case LITERAL -> prepend("literal in " + label(name));
            case KEY -> prepend("key " + Names.quoted(name));
            case PROPERTY_TABLE -> prepend("properties");
            case CAPTURE, FRAME_VARIABLE -> prepend("$" + Names.identifier(name));
            case THIS -> prepend("$this");
            case TEMPORARY -> prepend("temporary");
            case ARGUMENT -> prepend("argument " + (step.name() == null ? step.index() + 1 : label(name)));
            case ENGINE, STATE -> prepend(step.name() == null ? "internal table" : label(name));
            case STORED -> prepend(name + " " + step.index());
            case REFERENCE -> {}
        }
    }

    private void append(String step) {
        path = (phrase ? "(" + path + ")" : path) + step;
        phrase = false;
    }

    private void prepend(String words) {
        path = path.isEmpty() ? words : words + " in " + path;
        phrase = true;
    }

    private static String label(String name) {
        return name.length() > MAX_LABEL_BYTES
                ? Bytes.readable(name.substring(0, MAX_LABEL_BYTES)) + "…"
                : Bytes.readable(name);
    }
}
