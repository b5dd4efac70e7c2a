package zvalbook.vm;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Allocator;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;

/** The memory that PHP takes at the first use of a facility, and keeps until the process ends. */
public final class EngineRecords {
    /** A record that is one allocation. */
    public enum Kind {
        /** The content type, which the first output settles even in php-cli. */
        CONTENT_TYPE,
        TEMPORARY_DIRECTORY,
        TIME_ZONE_NAME
    }

    private static final PhpString DIRECTIVES = PhpString.permanent("table of changed ini directives");

    private final Heap heap;
    private final Map<Kind, Integer> addresses = new EnumMap<>(Kind.class);
    private @Nullable PhpArray changedDirectives;
    private boolean errorReportingChanged;

    EngineRecords(Heap heap) {
        this.heap = heap;
    }

    /** Keeps a C string of a length, in place of the earlier one of its kind. */
    public void keepText(Kind kind, int length) {
        int address = heap.allocator().reallocate(addresses.getOrDefault(kind, Allocator.NOWHERE), length + 1L);
        addresses.put(kind, address);
    }

    /** {@code EG(modified_ini_directives)} lists what must be restored at the end. */
    public void directiveChanged(String key) {
        if (changedDirectives == null) {
            changedDirectives = heap.newHashedArray(0);
        }
        changedDirectives.put(heap.intern(key), Tag.NULL);
    }

    /** The operator {@code @} counts as a change of {@code error_reporting}. */
    public void errorsSilenced() {
        if (!errorReportingChanged) {
            directiveChanged("error_reporting");
            errorReportingChanged = true;
        }
    }

    void listEdges(Edges edges) {
        addresses.values().forEach(edges::addAllocation);
        if (changedDirectives != null) {
            edges.addTable(Edges.Kind.INTERNAL, DIRECTIVES, changedDirectives);
        }
    }
}
