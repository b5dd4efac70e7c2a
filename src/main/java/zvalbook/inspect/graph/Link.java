package zvalbook.inspect.graph;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpString;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** One count that a {@link HeapWalk} has met, with the link by which it came to the holder. */
public final class Link {
    /** A trace has a frame, which has arguments, of which one may be a reference. */
    private static final int TRACE_DEPTH = 4;

    /** Null if the holder is the VM itself. */
    public final @Nullable Link from;

    /** Null if this is no count, but the block at which the survey has entered some garbage. */
    public final @Nullable Kind kind;

    public final @Nullable PhpString name;
    public final long index;
    public final Block target;

    /** Whether the target is a part of its holder, as a table of variables or of properties is. */
    public final boolean isTable;

    /** The first link on the way here that has a name: a variable, say, rather than the table of all variables. */
    final Link origin;

    Link(
            @Nullable Link from,
            @Nullable Kind kind,
            @Nullable PhpString name,
            long index,
            Block target,
            boolean isTable) {
        this.from = from;
        this.kind = kind;
        this.name = name;
        this.index = index;
        this.target = target;
        this.isTable = isTable;
        origin = from == null || (from.from == null && from.isTable && from.kind != Kind.INTERNAL) ? this : from.origin;
    }

    static Link intoGarbage(Block block) {
        return new Link(null, null, null, 0, block, false);
    }

    boolean isInGarbage() {
        return origin.kind == null;
    }

    /** The link to the value that has the zval, taking a table as a part of its owner; null for a root. */
    @Nullable
    Link owner() {
        return from != null && from.isTable ? from.from : from;
    }

    Role role() {
        if (kind == null) {
            return Role.GARBAGE;
        }
        return switch (kind) {
            case ELEMENT -> from.isTable ? roleInTable() : isInTrace() ? Role.TRACE : Role.ELEMENT;
            case KEY -> Role.KEY;
            case TARGET -> Role.REFERENCE;
            case PROPERTY -> Role.PROPERTY;
            case PROPERTY_TABLE -> Role.PROPERTY_TABLE;
            case VARIABLE -> Role.FRAME_VARIABLE;
            case TEMPORARY -> Role.TEMPORARY;
            case ARGUMENT -> Role.ARGUMENT;
            case THIS -> Role.THIS;
            case STATIC_PROPERTY -> Role.STATIC_PROPERTY;
            case CONSTANT -> Role.CONSTANT;
            case DEFAULT -> Role.DEFAULT;
            case LITERAL -> Role.LITERAL;
            case WEAK_MAP_VALUE -> Role.WEAK_MAP_VALUE;
            case STORED -> Role.STORED;
            case STATIC_TABLE, SYMBOL_TABLE, INTERNAL -> from == null ? Role.ENGINE : Role.STATE;
        };
    }

    private Role roleInTable() {
        boolean ofTheVm = from.from == null;
        return switch (from.kind) {
            case SYMBOL_TABLE -> ofTheVm ? Role.VARIABLE : Role.FRAME_VARIABLE;
            case STATIC_TABLE -> ofTheVm ? Role.STATIC_VARIABLE : Role.CAPTURE;
            case PROPERTY_TABLE -> Role.PROPERTY;
            case DEFAULT -> Role.DEFAULT;
            case ARGUMENT -> Role.ARGUMENT;
            default -> ofTheVm ? Role.ENGINE : Role.STATE;
        };
    }

    private boolean isInTrace() {
        Link above = from;
        for (int level = 0; level < TRACE_DEPTH && (above.kind == Kind.ELEMENT || above.kind == Kind.TARGET); level++) {
            above = above.from;
        }
        return above.kind == Kind.PROPERTY
                && above.from.target instanceof ThrowableObject
                && above.index == ThrowableObject.TRACE;
    }
}
