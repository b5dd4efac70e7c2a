package zvalbook.view.profiler;

import zvalbook.inspect.allocations.Site.Kind;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.trace.Trace;
import zvalbook.view.kit.Bytes;
import zvalbook.view.trace.SourceLines;
import zvalbook.view.words.Names;

/** How a profile words the places in code. */
final class LocationText {
    static final String NO_CODE = "PHP itself";

    private static final int MAX_CODE_POINTS = 48;

    private final SourceLines source;

    LocationText(SourceLines source) {
        this.source = source;
    }

    static Trace.Place lineOf(Location location) {
        return new Trace.Place(location.file(), location.line());
    }

    /** As in "line 3" for the profiled cell, and "Worker.php:31" for other code. */
    String nameOf(Trace.Place line) {
        if (line.file().isEmpty()) {
            return NO_CODE;
        }
        return (source.isTracedCell(line.file()) ? "line " : "") + source.nameOf(line);
    }

    /** Empty if it is not known. */
    String codeAt(Trace.Place line) {
        return line.line() < 1 ? "" : Bytes.shortened(source.codeAt(line).strip(), MAX_CODE_POINTS);
    }

    /** A function with the line that runs in it. Top-level code has no name, so it is quoted. */
    String nameOf(Location location) {
        Trace.Place line = lineOf(location);
        return switch (location.kind()) {
            case NOTHING -> NO_CODE;
            case SCRIPT -> nameOf(line) + (codeAt(line).isEmpty() ? "" : ": " + codeAt(line));
            case FUNCTION -> functionOf(location) + " " + nameOf(line);
            case BUILTIN -> functionOf(location);
            case COMPILER, FIBER, OMITTED -> location.function();
        };
    }

    /** The line, and the function that runs on it or that it has called. */
    String placeOf(Location location) {
        boolean isNamed = location.kind() == Kind.FUNCTION || location.kind() == Kind.BUILTIN;
        return nameOf(lineOf(location)) + (isNamed ? ", in " + functionOf(location) : "");
    }

    /** Without its namespace, or the path that a closure's name has in it. */
    private static String functionOf(Location location) {
        String name = location.function();
        return name.contains("{closure") ? "{closure}" : Names.ofFunction(name.substring(name.lastIndexOf('\\') + 1));
    }
}
