package zvalbook.vm;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.profile.Behaviour;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** The last answers of {@code stat} and {@code lstat}. PHP keeps each with a count on the name that it was asked by. */
public final class StatCache implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("stat cache");

    private final Vm vm;
    private final Heap heap;
    private final Answer followed;
    private final Answer unfollowed;

    private static final class Answer {
        final OwnedMemory copy;

        @Nullable
        PhpString name;

        @Nullable
        Stat stat;

        Answer(Heap heap) {
            copy = new OwnedMemory(heap.allocator());
        }
    }

    /** Every script has a cache, and the first lambda would add to its start-up. */
    private record Initial(Vm vm) implements Supplier<StatCache> {
        @Override
        public StatCache get() {
            return new StatCache(vm);
        }
    }

    private StatCache(Vm vm) {
        this.vm = vm;
        this.heap = vm.heap();
        followed = new Answer(heap);
        unfollowed = new Answer(heap);
    }

    public static StatCache of(Vm vm) {
        return vm.state(StatCache.class, new Initial(vm));
    }

    /** The borrowed name of the last answer. */
    public @Nullable PhpString name(boolean followsLinks) {
        return (followsLinks ? followed : unfollowed).name;
    }

    public @Nullable Stat find(PhpString name, boolean followsLinks) {
        Answer answer = followsLinks ? followed : unfollowed;
        return answer.name != null && answer.name.contentEquals(name) ? answer.stat : null;
    }

    /** For anything but a link, not to follow links answers both questions. */
    public void remember(PhpString name, boolean followsLinks, Stat stat) {
        if (!followsLinks) {
            set(unfollowed, name, stat);
        }
        if (followsLinks || stat.type() != Stat.LINK) {
            set(followed, name, stat);
        }
    }

    public void clear() {
        if (followed.name == null && unfollowed.name == null) {
            return;
        }
        vm.witness().statCacheCleared();
        set(followed, null, null);
        set(unfollowed, null, null);
    }

    public void forgetRelativeNames() {
        for (Answer answer : List.of(followed, unfollowed)) {
            if (answer.name != null && !answer.name.toString().startsWith("/")) {
                set(answer, null, null);
            }
        }
    }

    /** Since PHP 8.4, whatever reads or writes a file clears the cache. */
    public void fileUsed() {
        if (!heap.profile().has(Behaviour.STAT_CACHE_OUTLIVES_TRANSFERS)) {
            clear();
        }
    }

    private void set(Answer answer, @Nullable PhpString borrowed, @Nullable Stat stat) {
        PhpString old = answer.name;
        answer.copy.free();
        if (borrowed != null && heap.profile().has(Behaviour.STAT_CACHE_COPIES_NAME)) {
            answer.copy.resize(borrowed.length() + 1L);
            answer.name = PhpString.permanent(borrowed.toString());
        } else {
            answer.name = borrowed == null ? null : borrowed.retain();
        }
        answer.stat = stat;
        heap.releaseTemporary(old);
    }

    @Override
    public String purpose() {
        return "stat cache";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, followed.name);
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, unfollowed.name);
        followed.copy.listEdges(edges);
        unfollowed.copy.listEdges(edges);
    }
}
