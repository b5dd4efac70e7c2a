package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ObjectLayout.TypeSource;
import zvalbook.heap.audit.HeapAudit;
import zvalbook.profile.Profile;

/** An audited heap, and objects with one property, for tests that need no VM. */
abstract class HeapFixture {
    final Heap heap = new Heap(Profile.PHP_8_5);
    final HeapAudit audit = HeapAudit.watch(heap);
    final CycleCollector collector = heap.collector();
    private final long baseline = heap.allocator().used();

    /** A class with the property {@code $next}. */
    static final class NodeLayout extends ObjectLayout {
        static final NodeLayout PLAIN = new NodeLayout(null);

        private final @Nullable Consumer<PhpObject> destructor;

        NodeLayout(@Nullable Consumer<PhpObject> destructor) {
            this.destructor = destructor;
        }

        @Override
        public String displayName() {
            return "Node";
        }

        @Override
        public int slotCount() {
            return 1;
        }

        @Override
        public PhpString slotName(int slot) {
            return PhpString.permanent("next");
        }

        @Override
        public @Nullable TypeSource slotType(int slot) {
            return null;
        }

        @Override
        public int objectBytes() {
            return PhpObject.HEADER_BYTES + 16;
        }

        @Override
        protected boolean hasDestructor() {
            return destructor != null;
        }

        @Override
        protected void destruct(PhpObject object) {
            destructor.accept(object);
        }
    }

    /** What the library's WeakMap is to the heap. */
    static final class MapObject extends PhpObject {
        final WeakTable table;

        MapObject(Heap heap) {
            super(heap, NodeLayout.PLAIN);
            table = new WeakTable(heap, this);
        }

        @Override
        protected void listState(Edges edges) {
            table.listEdges(edges);
        }

        @Override
        protected void freeState(Heap heap) {
            table.free();
        }
    }

    PhpObject node() {
        return new PhpObject(heap, NodeLayout.PLAIN);
    }

    PhpObject node(Consumer<PhpObject> destructor) {
        return new PhpObject(heap, new NodeLayout(destructor));
    }

    /** Makes an object hold itself, and returns it. */
    static PhpObject tied(PhpObject object) {
        object.setAt(0, object.retain());
        return object;
    }

    PhpArray list(Value... owned) {
        PhpArray array = heap.newArray(0);
        for (Value value : owned) {
            array.append(value);
        }
        return array;
    }

    long bytesInUse() {
        return heap.allocator().used() - baseline;
    }

    static Consumer<Edges> variables(Value... held) {
        return edges -> List.of(held).forEach(value -> edges.add(Edges.Kind.VARIABLE, null, 0, value));
    }

    /** Audits the heap as if each of these values were in one variable. */
    void assertSound(Value... held) {
        assertThat(audit.check(variables(held))).isEmpty();
    }

    void assertEverythingFreed() {
        assertSound();
        assertThat(bytesInUse()).isZero();
    }
}
