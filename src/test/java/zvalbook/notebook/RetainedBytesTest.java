package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots;
import zvalbook.heap.Tag;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.retained.JointRelease;
import zvalbook.inspect.retained.KindTotal;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** Retained bytes on random scripts, held against what the VM then frees. */
class RetainedBytesTest {
    private static final int RELEASES = 8;

    /** A destructor, or a count that the collector is not shown, can put freeing off until a later run. */
    private static final String COLLECT = "gc_collect_cycles(); gc_collect_cycles(); gc_collect_cycles();";

    private final TestNotebook notebook = new TestNotebook();

    static Stream<RandomScript> scripts() {
        return Stream.concat(RandomScript.first(20), RandomScript.first(5).map(RandomScript::withIdleDestructors));
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void aBlockRetainsWhatReleasingItAndCollectingFrees(RandomScript script) {
        Random random = new Random(script.seed());
        notebook.run("$victim = null;");
        script.cells().forEach(notebook::run);
        for (int turn = 0; turn < RELEASES; turn++) {
            Retention retention = Retention.of(vm());
            int[] candidates = IntStream.range(1, retention.heap().size())
                    .filter(node -> canBeReleased(retention, node))
                    .toArray();
            // Of two, the one that retains more, or most would be leaves.
            int one = candidates[random.nextInt(candidates.length)];
            int other = candidates[random.nextInt(candidates.length)];
            int node = retention.retainedBytes(one) > retention.retainedBytes(other) ? one : other;
            long expected = retention.retainedBytes(node) + KindTotal.bytesIn(retention.garbage());
            long before = used();
            List<PhpObject> withoutTables = objectsWithoutTables();
            moveToVictim(retention, node);
            notebook.run("unset($victim); $victim = null; " + COLLECT);
            assertThat(before + bytesOfNewTables(withoutTables) - used())
                    .as(
                            "release %d, of %s, in\n%s",
                            turn, retention.graph().block(node).type(), script.source())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void severalVariablesKeepTogetherWhatUnsettingThemAndCollectingFrees(RandomScript script) {
        script.cells().forEach(notebook::run);
        notebook.run(COLLECT);
        BlockNumbers numbers = notebook.session.inspector().numbers();
        for (List<String> names : List.of(List.of("$a", "$c", "$map"), List.of("$b", "$d", "$e"))) {
            List<List<Stop>> zvals = names.stream()
                    .map(name -> ValuePath.matches(vm(), numbers, name))
                    .toList();
            JointRelease release = JointRelease.of(Retention.of(vm()), numbers, zvals);
            long before = used();
            List<PhpObject> withoutTables = objectsWithoutTables();
            notebook.run("unset(" + String.join(", ", names) + ");");
            assertThat(before - used())
                    .as(script.source())
                    .isEqualTo(release.atOnce().amount().bytes());
            notebook.run(COLLECT);
            assertThat(before + bytesOfNewTables(withoutTables) - used())
                    .as(script.source())
                    .isEqualTo(release.together());
        }
    }

    /** As in PHP, the collector gives an empty property table to each live ArrayObject that it visits. */
    private static long bytesOfNewTables(List<PhpObject> hadNone) {
        return hadNone.stream().filter(object -> object.propertyTable() != null).count() * PhpArray.HEADER_BYTES;
    }

    /** Whether all its holders are zvals that can be overwritten from here. */
    private static boolean canBeReleased(Retention retention, int node) {
        return retention.isLive(node)
                && !retention.isStranded(node)
                && retention.heap().isBlock(node)
                && !(retention.graph().block(node) instanceof Ref ref && ref.isTyped())
                && retention.incoming().of(node).allMatch(edge -> slotsOf(retention.graph(), edge) != null);
    }

    private static @Nullable Slots slotsOf(HeapGraph graph, int edge) {
        Block holder = graph.block(graph.source(edge));
        boolean isZval = graph.kind(edge) == Kind.TARGET
                || (graph.kind(edge) == Kind.PROPERTY && !(holder instanceof ThrowableObject))
                || (graph.kind(edge) == Kind.ELEMENT && holder instanceof PhpArray);
        return isZval ? (Slots) holder : null;
    }

    /** Leaves a block with one live holder, so that PHP code lets go last. */
    private void moveToVictim(Retention retention, int node) {
        Block block = retention.graph().block(node);
        block.retain();
        retention.incoming().of(node).forEach(edge -> {
            Slots slots = slotsOf(retention.graph(), edge);
            int count = slots instanceof Container container ? container.values.length : 1;
            int slot = IntStream.range(0, count)
                    .filter(index -> slots.rawAt(index) == block)
                    .findFirst()
                    .orElseThrow();
            slots.setAt(slot, Tag.NULL);
            vm().heap().release(block);
        });
        vm().symbolTables().openGlobals().put(PhpString.permanent("victim"), block);
    }

    private List<PhpObject> objectsWithoutTables() {
        List<PhpObject> objects = new ArrayList<>();
        for (int handle = 1; handle < vm().heap().objects().top(); handle++) {
            PhpObject object = vm().heap().objects().get(handle);
            if (object != null && object.propertyTable() == null) {
                objects.add(object);
            }
        }
        return objects;
    }

    private long used() {
        return vm().heap().allocator().used();
    }

    private Vm vm() {
        return notebook.session.vm();
    }
}
