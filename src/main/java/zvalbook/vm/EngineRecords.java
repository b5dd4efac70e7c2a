package zvalbook.vm;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.alloc.Allocator;

/** The memory that PHP takes at the first use of a facility, and keeps until the process ends. */
public final class EngineRecords {
    /** A record that is one allocation. */
    public enum Kind {
        /** The content type, which the first output settles even in php-cli. */
        CONTENT_TYPE("the first output's header"),
        STATUS_LINE("the status line"),
        TEMPORARY_DIRECTORY("the name of the temporary directory");

        private final String purpose;

        Kind(String purpose) {
            this.purpose = purpose;
        }
    }

    private static final PhpString DIRECTIVES = PhpString.permanent("table of changed ini directives");
    private static final PhpString FILE_NAME = PhpString.permanent("main script or place of the first output");

    private final Heap heap;
    private final Map<Kind, Integer> addresses = new EnumMap<>(Kind.class);
    private final List<PhpString> fileNames = new ArrayList<>();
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

    public void forget(Kind kind) {
        heap.allocator().freeIfAllocated(addresses.getOrDefault(kind, Allocator.NOWHERE));
        addresses.remove(kind);
    }

    /** Takes over a count on the name of a source file. */
    public void keepFileName(PhpString owned) {
        fileNames.add(owned);
    }

    /** {@code EG(modified_ini_directives)} lists what must be restored at the end. */
    public void directiveChanged(String key) {
        if (changedDirectives == null) {
            changedDirectives = heap.newHashedArray(0);
        }
        changedDirectives.put(heap.intern(key), Tag.NULL);
    }

    public void directiveRestored(String key) {
        if (changedDirectives != null) {
            changedDirectives.remove(heap.intern(key));
        }
    }

    /** The operator {@code @} counts as a change of {@code error_reporting}. */
    public void errorsSilenced() {
        if (!errorReportingChanged) {
            directiveChanged("error_reporting");
            errorReportingChanged = true;
        }
    }

    void listEdges(Edges edges) {
        addresses.forEach((kind, address) -> edges.addAllocation(address, kind.purpose));
        fileNames.forEach(name -> edges.add(Edges.Kind.INTERNAL, FILE_NAME, 0, name));
        if (changedDirectives != null) {
            edges.addTable(Edges.Kind.INTERNAL, DIRECTIVES, changedDirectives);
        }
    }
}
