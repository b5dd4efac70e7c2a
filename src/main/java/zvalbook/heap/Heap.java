package zvalbook.heap;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.heap.alloc.CursorTable;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.heap.alloc.Pages;
import zvalbook.heap.alloc.Scratch;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Profile;

/** One VM's memory: where values are made, shared, separated and released. */
public final class Heap {
    public static final long DEFAULT_LIMIT = 128L << 20;

    /** Stands for what php-cli allocates before a script starts, so that totals look like its totals. */
    private static final int ENGINE_BYTES = 48 * Pages.PAGE_BYTES;

    private final Profile profile;
    private final Allocator allocator = new Allocator();
    private final int engineAddress = allocator.allocate(ENGINE_BYTES);
    private final CodeMemory code = new CodeMemory(allocator, ENGINE_BYTES);
    private final ObjectStore objects = new ObjectStore(allocator);
    private final CursorTable cursors = new CursorTable(allocator);
    private final Disposer disposer = new Disposer(this);
    private final CycleCollector collector = new CycleCollector(this, disposer);
    private final Map<String, PhpString> interned = new HashMap<>();
    private final WeakHolders weakHolders = new WeakHolders(this);
    final Buckets.Shapes shapes = new Buckets.Shapes();
    private HeapListener[] listeners = {};
    private boolean watched;
    short generation;
    private int lastResourceId;

    public Heap(Profile profile) {
        this.profile = profile;
        allocator.setLimit(DEFAULT_LIMIT);
    }

    public Profile profile() {
        return profile;
    }

    public Allocator allocator() {
        return allocator;
    }

    public CodeMemory code() {
        return code;
    }

    /** The bytes in use, without the estimate of compiled code. */
    public long exactBytes() {
        return allocator.used() - code.bytes();
    }

    public ObjectStore objects() {
        return objects;
    }

    public CycleCollector collector() {
        return collector;
    }

    public WeakHolders weakHolders() {
        return weakHolders;
    }

    public void addListener(HeapListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
        watched |= listener.hearsEveryBlock();
    }

    public void removeListener(HeapListener listener) {
        listeners = Arrays.stream(listeners).filter(each -> each != listener).toArray(HeapListener[]::new);
        watched = Arrays.stream(listeners).anyMatch(HeapListener::hearsEveryBlock);
    }

    /** Starts a new generation of blocks, and returns a test for those of the one that ends. */
    public Predicate<Block> endGeneration() {
        short ended = generation++;
        return block -> block.generation == ended;
    }

    /**
     * Gives up one count. At zero the value is freed, which may run destructors; otherwise an array or object may have
     * just lost its last holder outside a cycle, and becomes a possible root.
     */
    public void release(@Nullable Value value) {
        if (value != null && value.refcount >= 0) {
            releaseCounted(value);
        }
    }

    private void releaseCounted(Value value) {
        if (--value.refcount <= 0) {
            disposer.dispose((Block) value);
        } else if (value.color != Container.Color.PURPLE && !(value instanceof PhpString)) {
            // What is purple is in the buffer already, as most objects that live long are.
            collector.suspect(value);
        }
    }

    /** Where the engine takes a count on a borrowed value and gives it up again, which leaves a possible root. */
    public void touch(Value borrowed) {
        release(borrowed.retain());
    }

    /** As {@link #release}, but never adds a root: the engine frees temporaries and builtins' arguments this way. */
    public void releaseTemporary(@Nullable Value value) {
        if (value != null && value.refcount >= 0 && --value.refcount <= 0) {
            disposer.dispose((Block) value);
        }
    }

    /** Working memory that has no size yet, for a function that needs it only in some cases. */
    public Scratch scratch() {
        return new Scratch(allocator);
    }

    public Scratch scratch(long bytes) {
        return scratch().resize(bytes);
    }

    public ScratchList scratchList() {
        return new ScratchList(allocator);
    }

    /** The one uncounted string with these bytes. It belongs to compiled code. */
    public PhpString intern(String latin1) {
        PhpString string = interned.get(latin1);
        if (string == null) {
            code.interned(latin1);
            string = PhpString.permanent(latin1);
            interned.put(latin1, string);
        }
        return string;
    }

    /** As {@link #intern}, where the engine interns a string outside its compiler, and so takes memory for a new one. */
    public void internAtRunTime(String latin1) {
        code.compiling(CodeMemory.Origin.LOADED, () -> intern(latin1));
    }

    /** The interned string with these bytes if there is one, and otherwise a new {@link #string}. */
    public PhpString stringPreferringInterned(String latin1) {
        PhpString known = interned.get(latin1);
        return known != null ? known : string(latin1);
    }

    /** The name of a function: counted like any string, yet a part of compiled code, and so in no total. */
    public PhpString functionName(String latin1) {
        if (latin1.length() <= 1) {
            return PhpString.permanent(latin1);
        }
        int askedBytes = (int) PhpString.bytesFor(latin1.length());
        byte[] bytes = latin1.getBytes(StandardCharsets.ISO_8859_1);
        return announce(new PhpString(bytes, bytes.length, askedBytes, Allocator.outside(askedBytes)));
    }

    /** The name of a file or a cell, owned. Each function, class and constant from it takes a count. */
    public PhpString sourceName(String latin1) {
        return profile.has(Behaviour.FILE_NAMES_ARE_INTERNED) ? PhpString.permanent(latin1) : functionName(latin1);
    }

    /** A counted string of zero bytes, to be filled through {@link PhpString#bytes}. The limit is checked first. */
    public PhpString allocateString(long length) {
        return allocateString(length, PhpString.bytesFor(length));
    }

    /** As {@link #allocateString(long)}, for an operation that asks for more room than its result needs. */
    public PhpString allocateString(long length, long askedBytes) {
        int address = allocator.allocate(askedBytes);
        if (askedBytes > PhpString.MAX_LENGTH) {
            allocator.free(address);
            throw MemoryExhausted.outOfMemory(allocator.realUsed(), askedBytes);
        }
        return announce(new PhpString(new byte[(int) length], (int) length, (int) askedBytes, address));
    }

    /** As {@link #allocateString(long)}, with some room on the Java side, for a string that may well be appended to. */
    public PhpString allocateExtensible(int length) {
        int askedBytes = (int) PhpString.bytesFor(length);
        int address = allocator.allocate(askedBytes);
        return announce(new PhpString(new byte[(length + 1) | 7], length, askedBytes, address));
    }

    /** Makes a counted string of working memory that has asked for so many bytes. The string keeps the array. */
    public PhpString adoptString(Scratch block, long askedBytes, byte[] bytes, int length) {
        if (askedBytes > PhpString.MAX_LENGTH) {
            block.close();
            throw MemoryExhausted.outOfMemory(allocator.realUsed(), askedBytes);
        }
        return announce(new PhpString(bytes, length, (int) askedBytes, block.surrender()));
    }

    /** Whether anything hears of each block, so that none may be merely simulated. */
    public boolean isWatched() {
        return watched;
    }

    /** A counted string, even if it is empty or one byte long. It keeps the array. */
    public PhpString newString(byte[] bytes) {
        int askedBytes = (int) PhpString.bytesFor(bytes.length);
        return announce(new PhpString(bytes, bytes.length, askedBytes, allocator.allocate(askedBytes)));
    }

    public PhpString newString(byte[] bytes, int from, int to) {
        byte[] part = new byte[to - from];
        PhpString.copy(bytes, from, part, 0, part.length);
        return newString(part);
    }

    public PhpString newString(String latin1) {
        return newString(latin1.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** A string as most operations return one: shared and interned if it is empty or one byte long, else counted. */
    public PhpString string(byte[] bytes, int from, int to) {
        if (to - from > 1) {
            return newString(bytes, from, to);
        }
        return to == from ? PhpString.EMPTY : PhpString.ofByte(bytes[from]);
    }

    public PhpString string(String latin1) {
        return latin1.length() > 1 ? newString(latin1) : PhpString.permanent(latin1);
    }

    /**
     * Takes an owned string and returns an owned, unshared one of the given length with the same leading bytes: the
     * string itself, reallocated, if nobody else holds it, and otherwise a copy. Any new bytes are for the caller to
     * fill.
     */
    public PhpString resize(PhpString string, long length) {
        if (string.refcount != 1 || length > PhpString.MAX_LENGTH - PhpString.HEADER_BYTES) {
            PhpString copy = allocateString(length);
            System.arraycopy(string.bytes, 0, copy.bytes, 0, Math.min(string.length, copy.length));
            announceSeparation(string, copy);
            releaseTemporary(string);
            return copy;
        }
        long before = heardSizeOf(string.address);
        string.address = allocator.reallocate(string.address, PhpString.bytesFor(length));
        announceResized(string, before, string.address);
        string.askedBytes = (int) PhpString.bytesFor(length);
        if (length > string.bytes.length) {
            // Spare room on the Java side keeps a loop of appends linear.
            string.bytes = Arrays.copyOf(string.bytes, (int) Math.min(PhpString.MAX_LENGTH, (length + length / 2) | 7));
        } else if (length < string.bytes.length / 2) {
            string.bytes = Arrays.copyOf(string.bytes, (int) length);
        }
        string.length = (int) length;
        string.forgetHash();
        return string;
    }

    /** An array with no storage yet. Its first element decides the layout, at a capacity that fits the hint. */
    public PhpArray newArray(long sizeHint) {
        int capacity = ArrayStorage.capacityFor(sizeHint);
        return announce(new PhpArray(this, allocator.allocate(PhpArray.HEADER_BYTES), capacity));
    }

    public PhpArray newPackedArray(long sizeHint) {
        PhpArray array = newArray(sizeHint);
        ArrayStorage.allocatePacked(array, array.capacity);
        return array;
    }

    public PhpArray newHashedArray(long sizeHint) {
        PhpArray array = newArray(sizeHint);
        ArrayStorage.makeHashed(array);
        return array;
    }

    /** An array whose header is a field of some other C struct, so that only its storage is allocated. */
    public PhpArray newEmbeddedArray(long sizeHint) {
        PhpArray array = new PhpArray(this, Allocator.NOWHERE, ArrayStorage.capacityFor(sizeHint));
        array.rootIndex = Container.NEVER_BUFFERED;
        return announce(array);
    }

    /** A shallow copy of a borrowed array. */
    public PhpArray duplicate(PhpArray source) {
        PhpArray copy = newArray(0);
        ArrayStorage.copy(source, copy);
        return copy;
    }

    /** Copy on write: takes an owned array, and returns an owned one that nobody else holds. */
    public PhpArray separate(PhpArray array) {
        if (!array.isShared()) {
            return array;
        }
        PhpArray copy = duplicate(array);
        announceSeparation(array, copy);
        releaseTemporary(array);
        return copy;
    }

    /** Separates the array that a place holds, and returns it, borrowed. */
    public PhpArray separateIn(Place place) {
        PhpArray array = separate((PhpArray) place.get());
        place.set(array);
        return array;
    }

    /** As {@link #separateIn}, for an array that has been read from a slot. */
    public PhpArray unshared(PhpArray array, Slots owner, int index) {
        return array.isShared() ? separateIn(new Indirect(owner, index)) : array;
    }

    public Ref newRef(Value owned) {
        Ref ref = new Ref(allocator.allocate(Ref.BYTES));
        ref.set(owned);
        return announce(ref);
    }

    /** The reference in a slot, borrowed. If there is none, the slot's value, or null for UNDEF, moves into one. */
    public Ref makeRef(Indirect slot) {
        if (Slots.read(slot.owner(), slot.index()) instanceof Ref ref) {
            return ref;
        }
        Value value = slot.get();
        Ref ref = newRef(value == null ? Tag.NULL : value);
        slot.set(ref);
        return ref;
    }

    /** Takes an owned value that may be a reference, and returns the owned value behind it. */
    public Value unwrap(Value owned) {
        if (!(owned instanceof Ref ref)) {
            return owned;
        }
        Value target = ref.get();
        if (ref.refcount == 1) {
            ref.set(Tag.NULL);
        } else {
            target.countUp();
        }
        releaseTemporary(ref);
        return target;
    }

    /** Runs the destructor of a live object now, unless it has run. The end of a script does this for survivors. */
    public void destructEarly(PhpObject object) {
        disposer.destructOnce(object);
    }

    /** How many releases are nested on Java's stack. A switch to another stack must exchange this. */
    public int disposalDepth() {
        return disposer.depth();
    }

    public void setDisposalDepth(int depth) {
        disposer.setDepth(depth);
    }

    /** For a recovery: forgets the release or the collection that was cut short. */
    public void abandonFreeing() {
        disposer.reset();
        collector.abandonRun();
    }

    /** For a recovery, in which no PHP code may run. */
    public void releaseWithoutDestructors(List<Block> owned) {
        boolean collecting = collector.isEnabled();
        collector.setEnabled(false);
        disposer.enableDestructors(false);
        owned.forEach(this::release);
        disposer.enableDestructors(true);
        collector.setEnabled(collecting);
    }

    /** Uses up a resource number. The engine does so for handles that scripts never see, too. */
    public int nextResourceId() {
        return ++lastResourceId;
    }

    /** Lists what the heap keeps for itself. */
    public void listOwnEdges(Edges edges) {
        edges.addAllocation(engineAddress, "what PHP allocates at its start");
        edges.addAllocation(objects.address(), "the object store");
        edges.addAllocation(cursors.address(), "the table of array iterators");
        weakHolders.listEdges(edges);
        code.forEachAddress(address -> edges.addAllocation(address, CodeMemory.PURPOSE));
    }

    CursorTable cursors() {
        return cursors;
    }

    Disposer disposer() {
        return disposer;
    }

    <B extends Block> B announce(B block) {
        block.generation = generation;
        if (watched) {
            announceMade(block);
        }
        return block;
    }

    private void announceMade(Block block) {
        for (HeapListener listener : listeners) {
            listener.allocated(block);
        }
    }

    /** The size of an allocation that is about to change, if anyone listens. */
    long heardSizeOf(int address) {
        return watched ? allocator.sizeOf(address) : 0;
    }

    void announceResized(Block block, long bytesBefore, int address) {
        if (watched) {
            for (HeapListener listener : listeners) {
                listener.resized(block, bytesBefore, allocator.sizeOf(address));
            }
        }
    }

    void announceFreed(Block block) {
        if (watched) {
            for (HeapListener listener : listeners) {
                listener.freed(block);
            }
        }
    }

    private void announceSeparation(Block original, Block copy) {
        for (HeapListener listener : listeners) {
            listener.separated(original, copy);
        }
    }

    /** Hears what happens on the heap. A listener must not count, allocate or release. */
    public interface HeapListener {
        /** False if only separations matter to it. The heap then stays as fast as one that nobody listens to. */
        default boolean hearsEveryBlock() {
            return true;
        }

        default void allocated(Block block) {}

        default void freed(Block block) {}

        /** A string was reallocated, or an array's storage was made, replaced or freed. The sizes are as the allocator gave. */
        default void resized(Block block, long bytesBefore, long bytesNow) {}

        /** A write found {@code original} shared, and went to {@code copy} instead. */
        default void separated(Block original, Block copy) {}
    }
}
