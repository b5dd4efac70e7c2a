package zvalbook.library.iterators;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The iterators that a {@link RecursiveIteratorIterator} is inside, from the root down. They fill one allocation. */
final class Levels implements StatePart {
    /** What is to be done next with a level's element. */
    enum Task {
        CHECK,
        CLASSIFY,
        SHOW,
        DESCEND,
        ADVANCE
    }

    /** One iterator, held directly and through its walk. */
    static final class Level {
        final PhpObject iterator;
        final ObjectIterator walk;
        Task task = Task.CHECK;

        private Level(PhpObject iterator, ObjectIterator walk) {
            this.iterator = iterator;
            this.walk = walk;
        }
    }

    private static final int LEVEL_BYTES = 56;
    private static final PhpString ITERATOR = PhpString.permanent("sub-iterator");
    private static final PhpString WALK = PhpString.permanent("walk of a sub-iterator");

    private final Vm vm;
    private final List<Level> stack = new ArrayList<>();
    private final OwnedMemory memory;

    Levels(Vm vm) {
        this.vm = vm;
        memory = new OwnedMemory(vm.heap().allocator());
    }

    boolean isEmpty() {
        return stack.isEmpty();
    }

    int depth() {
        return Math.max(stack.size() - 1, 0);
    }

    Level at(int depth) {
        if (isEmpty()) {
            throw InnerCalls.notConstructed(vm);
        }
        return stack.get(depth);
    }

    Level deepest() {
        return at(depth());
    }

    /** Goes into an owned iterator. */
    void push(PhpObject iterator) {
        resize(stack.size() + 1);
        try (ValueScope scope = new ValueScope(vm)) {
            ObjectIterator walk = ObjectIterator.open(vm, scope.holdAsVariable(iterator), false);
            stack.add(new Level(scope.handOver(iterator), walk));
        }
    }

    /** The two ways of leaving a level free in opposite orders, which shows in the handles of later objects. */
    void popFinished() {
        Level level = stack.remove(depth());
        vm.heap().release(level.iterator);
        vm.heap().releaseTemporary(level.walk);
    }

    void popAbandoned() {
        Level level = stack.remove(depth());
        vm.heap().releaseTemporary(level.walk);
        vm.heap().release(level.iterator);
    }

    void returnToRoot() {
        while (depth() > 0) {
            popAbandoned();
        }
        if (!isEmpty()) {
            resize(1);
        }
    }

    private void resize(int count) {
        memory.resize((long) count * LEVEL_BYTES);
    }

    @Override
    public void listEdges(Edges edges) {
        for (int depth = 0; depth < stack.size(); depth++) {
            edges.add(Edges.Kind.INTERNAL, ITERATOR, depth, stack.get(depth).iterator);
            edges.add(Edges.Kind.INTERNAL, WALK, depth, stack.get(depth).walk);
            edges.addState(stack.get(depth).task.ordinal());
        }
        memory.listEdges(edges);
    }

    @Override
    public void free() {
        while (!isEmpty()) {
            popAbandoned();
        }
        memory.free();
    }
}
