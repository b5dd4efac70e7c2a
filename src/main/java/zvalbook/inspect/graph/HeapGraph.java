package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Bins;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.snapshot.EnoughEdges;
import zvalbook.library.fibers.Fiber;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.FrameEdges;
import zvalbook.vm.runtime.objects.Closure;
import zvalbook.vm.runtime.objects.Generator;

/**
 * The heap as numbered nodes and edges, valid until PHP code runs again. A node is a counted block, the code of a
 * closure, or the VM, whose edges are the roots. Its edges are read from {@link Edges} when they are first asked for and
 * never change, so a question costs only as much as the part of the heap that it touches.
 */
public final class HeapGraph {
    public static final int ROOT = 0;

    public static final int MAX_EDGES = 20_000_000;
    private static final int PAGE_ADDRESSES = 1 << 11;
    private static final Kind[] KINDS = Kind.values();
    private static final Hold[] HOLDS = Hold.values();

    private final Vm vm;
    private final Runnable interruptCheck;
    private final int edgeLimit;
    private final List<LargeAllocation> largeAllocations = new ArrayList<>();

    // The nodes. A block's node is found by its address, which is far quicker than hashing a million of them.
    private final List<Object> subjects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> nodesOffHeap = new IdentityHashMap<>();
    private int[][] nodesByAddress = {};
    private final BitSet codeNodes = new BitSet();
    private final BitSet read = new BitSet();
    private final IntList firstEdges = new IntList();
    private final IntList endEdges = new IntList();
    private final IntList storageWords = new IntList();

    // The edges. Those of one node are neighbours.
    private int edgeCount;
    private int[] sources = {};
    private int[] targets = {};
    private byte[] kinds = {};
    private byte[] holds = {};
    private @Nullable PhpString[] names = {};
    private long[] indexes = {};
    private final BitSet untraced = new BitSet();
    /** By edge from the VM: the frame on the stack that it belongs to. */
    private final List<@Nullable Frame> frames = new ArrayList<>();

    /** Memory of a node that is too large for a bin. The purpose may be empty. */
    public record LargeAllocation(int node, int address, String purpose) {}

    /** For a view, which an interrupt ends, and which shows its {@link Progress}. */
    public HeapGraph(Vm vm) {
        this(vm, Progress.of(vm)::step, MAX_EDGES);
    }

    public HeapGraph(Vm vm, Runnable interruptCheck, int edgeLimit) {
        this.vm = vm;
        this.interruptCheck = interruptCheck;
        this.edgeLimit = edgeLimit;
        subjects.add(vm);
    }

    public Vm vm() {
        return vm;
    }

    public Heap heap() {
        return vm.heap();
    }

    /** The edges after which a search must give up. A node with more is read only just beyond that number. */
    public int edgeLimit() {
        return edgeLimit;
    }

    /** The nodes that have been met so far. They are numbered from 0. */
    public int nodeCount() {
        return subjects.size();
    }

    /** The edges that have been read so far. */
    public int edgeCount() {
        return edgeCount;
    }

    public int nodeOf(Block block) {
        if (!Allocator.isOnHeap(block.address())) {
            return nodesOffHeap.computeIfAbsent(block, this::addNode);
        }
        int page = block.address() / PAGE_ADDRESSES;
        if (page >= nodesByAddress.length) {
            nodesByAddress = Arrays.copyOf(nodesByAddress, page + page / 2 + 1);
        }
        if (nodesByAddress[page] == null) {
            nodesByAddress[page] = new int[PAGE_ADDRESSES / 2];
        }
        // No block is smaller than two words.
        int slot = block.address() % PAGE_ADDRESSES / 2;
        if (nodesByAddress[page][slot] == ROOT) {
            nodesByAddress[page][slot] = addNode(block);
        }
        return nodesByAddress[page][slot];
    }

    /** Null for code and for the VM. */
    public @Nullable Block block(int node) {
        return subjects.get(node) instanceof Block block ? block : null;
    }

    public boolean isCode(int node) {
        return codeNodes.get(node);
    }

    public int refcount(int node) {
        return subjects.get(node) instanceof FunctionCode code
                ? code.holders()
                : block(node).refcount();
    }

    /** By how much memory_get_usage() drops when this node alone is freed. Compiled code is left out. */
    public long ownBytes(int node) {
        return storageBytes(node)
                + (block(node) == null
                        ? 0
                        : heap().allocator().usedBy(block(node).address()));
    }

    /** The part of {@link #ownBytes} that is outside the block: an array's buckets, say, or a generator's frame. */
    public long storageBytes(int node) {
        read(node);
        return (long) storageWords.get(node) * Long.BYTES;
    }

    /** Those of the nodes that have been read, in that order. */
    public List<LargeAllocation> largeAllocations() {
        return Collections.unmodifiableList(largeAllocations);
    }

    public IntStream edges(int node) {
        return IntStream.range(firstEdge(node), endEdge(node));
    }

    /** With {@link #endEdge}, the range of {@link #edges}, for a loop that cannot afford a stream. */
    public int firstEdge(int node) {
        read(node);
        return firstEdges.get(node);
    }

    public int endEdge(int node) {
        read(node);
        return endEdges.get(node);
    }

    public int source(int edge) {
        return sources[edge];
    }

    public int target(int edge) {
        return targets[edge];
    }

    public Hold hold(int edge) {
        return HOLDS[holds[edge]];
    }

    /** With {@link #name} and {@link #index}, the label that the source gave to the edge. */
    public Kind kind(int edge) {
        return KINDS[kinds[edge]];
    }

    public @Nullable PhpString name(int edge) {
        return names[edge];
    }

    public long index(int edge) {
        return indexes[edge];
    }

    /** The frame on the stack that an edge from the VM belongs to, if any does. */
    public @Nullable Frame frame(int edge) {
        return edge >= 0 && edge < frames.size() ? frames.get(edge) : null;
    }

    /** Whether an edge leads to a WeakMap's value, from the map or from the key. */
    public boolean hasPartner(int edge) {
        return kind(edge) == Kind.WEAK_MAP_VALUE;
    }

    /** The other node that such a value needs to stay alive. */
    public int partner(int edge) {
        return nodeOf(heap().objects().get((int) index(edge)));
    }

    /** Whether an edge is a count that the collector is not shown. */
    public boolean isUntraced(int edge) {
        return untraced.get(edge);
    }

    /** Whether an edge belongs to the frames of a generator or a fiber, and so goes when its destructor runs. */
    public boolean isInFrame(int edge) {
        Block holder = block(source(edge));
        return (hold(edge) == Hold.COUNT || hold(edge) == Hold.TABLE)
                && (holder instanceof Fiber
                        || (holder instanceof Generator && !Generator.outlivesFrame(kind(edge), name(edge))));
    }

    private int addNode(Object subject) {
        subjects.add(subject);
        return subjects.size() - 1;
    }

    private void read(int node) {
        interruptCheck.run();
        if (!read.get(node)) {
            read.set(node);
            firstEdges.set(node, edgeCount);
            try {
                new NodeReader(node).read();
            } catch (EnoughEdges enough) {
                // A search reaches the limit before it could miss the rest.
            }
            endEdges.set(node, edgeCount);
        }
    }

    /** Turns what one node lists into edges and bytes. */
    private final class NodeReader implements FrameEdges {
        private final int node;
        private @Nullable Frame running;

        NodeReader(int node) {
            this.node = node;
        }

        void read() {
            if (subjects.get(node) instanceof Container container && container.isDying()) {
                return;
            }
            if (subjects.get(node) instanceof Block block) {
                noteIfLarge(block.address(), "");
                block.listEdges(this);
                if (block instanceof PhpObject object && object.isWeaklyHeld()) {
                    addWhatGoesWithKey(object);
                }
                if (block instanceof Closure closure) {
                    addCode(closure.function().code());
                }
            } else if (subjects.get(node) instanceof FunctionCode code) {
                code.listValues(this, PhpString.permanent(code.header().readableName()));
                code.nested().stream()
                        .filter(nested -> nested.header().kind() != FunctionCode.Kind.INITIALIZER)
                        .forEach(this::addCode);
            } else {
                vm.listRoots(this);
                heap().listOwnEdges(this);
                addWhatBuiltinsHold();
            }
        }

        private void addWhatBuiltinsHold() {
            for (Frame frame = vm.stack().top; frame != null; frame = frame.caller) {
                Call call = frame.builtinView;
                if (call != null) {
                    within(frame, () -> call.listHeld(this));
                }
            }
        }

        @Override
        public void within(Frame frame, Runnable listing) {
            running = node == ROOT ? frame : null;
            listing.run();
            running = null;
        }

        private void addWhatGoesWithKey(PhpObject key) {
            for (WeakTable.Entry entry : heap().weakHolders().entriesKeyedBy(key)) {
                if (entry.owner() != key) {
                    addEdge(
                            Hold.KEYED_VALUE,
                            Kind.WEAK_MAP_VALUE,
                            null,
                            entry.owner().handle(),
                            entry.value());
                }
            }
            addEdge(Hold.ENGINE, Kind.INTERNAL, null, 0, heap().weakHolders().tableOf(key));
        }

        /** Each holder of some code also has a count on its name. */
        private void addCode(FunctionCode code) {
            addEdge(Hold.ENGINE, Kind.INTERNAL, null, 0, code.header().name());
            int target = nodesOffHeap.computeIfAbsent(code, HeapGraph.this::addNode);
            codeNodes.set(target);
            append(Hold.ENGINE, Kind.INTERNAL, null, 0, target);
        }

        @Override
        public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
            addEdge(kind == Kind.WEAK_MAP_VALUE ? Hold.WEAK_VALUE : Hold.COUNT, kind, name, index, target);
        }

        @Override
        public void addUntraced(Kind kind, @Nullable PhpString name, long index, Value target) {
            int first = edgeCount;
            add(kind, name, index, target);
            untraced.set(first, edgeCount);
        }

        @Override
        public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
            addEdge(Hold.TABLE, kind, name, 0, table);
        }

        @Override
        public void addWeakTarget(PhpObject target) {
            addEdge(Hold.WEAK_POINTER, Kind.INTERNAL, null, 0, target);
        }

        @Override
        public void addAllocation(int address) {
            addAllocation(address, "");
        }

        @Override
        public void addAllocation(int address, String purpose) {
            noteIfLarge(address, purpose);
            if (!purpose.equals(CodeMemory.PURPOSE)) {
                storageWords.increase(node, (int) (heap().allocator().usedBy(address) / Long.BYTES));
            }
        }

        private void noteIfLarge(int address, String purpose) {
            if (heap().allocator().usedBy(address) > Bins.LARGEST) {
                largeAllocations.add(new LargeAllocation(node, address, purpose));
            }
        }

        private void addEdge(Hold hold, Kind kind, @Nullable PhpString name, long index, @Nullable Value target) {
            if (target != null && target.isCounted() && target.refcount() > 0) {
                append(hold, kind, name, index, nodeOf((Block) target));
            }
        }

        private void append(Hold hold, Kind kind, @Nullable PhpString name, long index, int target) {
            interruptCheck.run();
            if (edgeCount - firstEdges.get(node) > edgeLimit) {
                throw new EnoughEdges();
            }
            if (edgeCount == targets.length) {
                int capacity = edgeCount + edgeCount / 2 + 16;
                sources = Arrays.copyOf(sources, capacity);
                targets = Arrays.copyOf(targets, capacity);
                kinds = Arrays.copyOf(kinds, capacity);
                holds = Arrays.copyOf(holds, capacity);
                names = Arrays.copyOf(names, capacity);
                indexes = Arrays.copyOf(indexes, capacity);
            }
            if (running != null) {
                while (frames.size() < edgeCount) {
                    frames.add(null);
                }
                frames.add(running);
            }
            sources[edgeCount] = node;
            targets[edgeCount] = target;
            kinds[edgeCount] = (byte) kind.ordinal();
            holds[edgeCount] = (byte) hold.ordinal();
            names[edgeCount] = name;
            indexes[edgeCount++] = index;
        }
    }
}
