package zvalbook.library.arrays;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.vm.LibraryState;
import zvalbook.vm.runtime.bind.Call;

/**
 * The references that array_replace_recursive has lost. Where PHP descends into one that has no other holder, it
 * overwrites the slot without freeing it, so the reference and its array stay until the script ends.
 */
final class LeakedReferences implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("leaked by array_replace_recursive()");

    private final List<Ref> references = new ArrayList<>();

    static void add(Call call, Ref owned) {
        call.state(LeakedReferences.class, LeakedReferences::new).references.add(owned);
    }

    @Override
    public String purpose() {
        return "leak in array_replace_recursive()";
    }

    @Override
    public void listEdges(Edges edges) {
        for (int index = 0; index < references.size(); index++) {
            edges.add(Edges.Kind.INTERNAL, LABEL, index, references.get(index));
        }
    }
}
