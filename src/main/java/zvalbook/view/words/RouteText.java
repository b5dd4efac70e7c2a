package zvalbook.view.words;

import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.path.HeapPath;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Text;

/** Shows a route as a magic takes it, and words the ways of holding. */
public final class RouteText {
    private RouteText() {}

    public static Text of(Route route) {
        return Text.EMPTY.code(of(route.path()));
    }

    public static String of(HeapPath path) {
        return Bytes.readable(path.toString());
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
}
