package zvalbook.inspect.allocations;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call stack, as a node in the tree of all that were met: a location, with the site of its caller. Equal stacks are one
 * object. The further turns of a recursion are left out, but each of its locations stays, and may be there more than once.
 * A site holds only text, and so no code or block.
 */
public final class Site {
    /** What runs at a location. */
    public enum Kind {
        /** No PHP code: a cell or the main script is being compiled, say. Only the root of the tree is of this kind. */
        NOTHING,
        /** The top level of a cell, a file or an {@code eval}. */
        SCRIPT,
        FUNCTION,
        BUILTIN,
        /** The compiler, where it takes memory for code. Those bytes are estimates. */
        COMPILER,
        /** The bottom of a fiber's stack, which stands on the root whoever has resumed it. */
        FIBER,
        /** Stands for the callers, once the tree is full. */
        OMITTED
    }

    /**
     * A line in a function. The texts are in Latin-1. What is not PHP code has the file and the line of the code that
     * called it, or if there is none an empty file and line 0.
     *
     * @param function as in "Class::method", and "{main}" for a script
     */
    public record Location(Kind kind, String function, String file, int line) {
        public boolean isPhpCode() {
            return kind == Kind.SCRIPT || kind == Kind.FUNCTION;
        }
    }

    private final int index;
    private final @Nullable Site caller;
    private final Location location;

    Site(int index, @Nullable Site caller, Location location) {
        this.index = index;
        this.caller = caller;
        this.location = location;
    }

    /** Its place in {@link Recording#sites}, which is after its caller's. */
    public int index() {
        return index;
    }

    /** Null for the root. */
    public @Nullable Site caller() {
        return caller;
    }

    public Location location() {
        return location;
    }

    /** The locations from this one outwards, without the root's. */
    public List<Location> stack() {
        List<Location> stack = new ArrayList<>();
        for (Site site = this; site.caller != null; site = site.caller) {
            stack.add(site.location);
        }
        return stack;
    }
}
