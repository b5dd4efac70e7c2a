package zvalbook.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Through every change of layout an array behaves as an ordered map, and its copies stay as they were. */
class ArrayModelTest {
    enum Operation {
        APPEND,
        PUT_INDEX,
        PUT_NAME,
        REMOVE_INDEX,
        REMOVE_NAME,
        REMOVE_FIRST,
        REMOVE_LAST,
        SHARE
    }

    record Step(Operation operation, long number) {}

    @Property(seed = "1", tries = 300)
    void anyKeys(@ForAll("anySteps") List<Step> steps) {
        new Run().check(steps);
    }

    @Property(seed = "2", tries = 300)
    void mostlyAppends(@ForAll("listSteps") List<Step> steps) {
        new Run().check(steps);
    }

    @Provide
    Arbitrary<List<Step>> anySteps() {
        Arbitrary<Long> numbers = Arbitraries.oneOf(Arbitraries.longs().between(-3, 40), Arbitraries.longs());
        return steps(Arbitraries.of(Operation.class), numbers);
    }

    @Provide
    Arbitrary<List<Step>> listSteps() {
        List<Operation> operations = new ArrayList<>(Collections.nCopies(12, Operation.APPEND));
        operations.addAll(List.of(Operation.REMOVE_INDEX, Operation.REMOVE_LAST, Operation.PUT_INDEX, Operation.SHARE));
        return steps(
                Arbitraries.integers().between(0, operations.size() - 1).map(operations::get),
                Arbitraries.longs().between(0, 40));
    }

    private static Arbitrary<List<Step>> steps(Arbitrary<Operation> operations, Arbitrary<Long> numbers) {
        return Combinators.combine(operations, numbers).as(Step::new).list().ofMaxSize(300);
    }

    /** An array beside its model, whose keys and values are their printed forms. */
    private static final class Run extends HeapFixture {
        private final Map<String, String> model = new LinkedHashMap<>();
        private final Map<PhpArray, List<String>> sharers = new LinkedHashMap<>();
        private PhpArray array = PhpArray.EMPTY;
        private int stored;

        void check(List<Step> steps) {
            for (Step step : steps) {
                array = heap.separate(array);
                apply(step.operation(), step.number());
                assertThat(contents(array)).isEqualTo(modelContents());
                assertThat(array.count()).isEqualTo(model.size());
            }
            sharers.forEach((sharer, contents) -> assertThat(contents(sharer)).isEqualTo(contents));
            List<Value> held = new ArrayList<>(sharers.keySet());
            held.add(array);
            assertSound(held.toArray(Value[]::new));
            held.forEach(heap::release);
            assertEverythingFreed();
        }

        private void apply(Operation operation, long number) {
            switch (operation) {
                case APPEND -> append();
                case PUT_INDEX -> put(PhpInt.of(number));
                case PUT_NAME -> put(heap.newString("k" + number));
                case REMOVE_INDEX -> remove(PhpInt.of(number));
                case REMOVE_NAME -> remove(heap.newString("k" + number));
                case REMOVE_FIRST -> removeAt(array.firstFrom(0));
                case REMOVE_LAST -> removeAt(array.lastBefore(array.used()));
                case SHARE -> sharers.put(array.retain(), modelContents());
            }
        }

        private void append() {
            long index = array.nextIndex();
            Value value = nextValue();
            boolean isFree = model.putIfAbsent(Long.toString(index), value.toString()) == null;
            assertThat(isFree || index == Long.MAX_VALUE).isTrue();
            assertThat(array.append(value)).isEqualTo(isFree);
            if (!isFree) {
                heap.release(value);
            }
        }

        private void put(Value ownedKey) {
            Value value = nextValue();
            model.put(ownedKey.toString(), value.toString());
            array.put(ownedKey, value);
            heap.release(ownedKey);
        }

        private void remove(Value ownedKey) {
            assertThat(array.remove(ownedKey)).isEqualTo(model.remove(ownedKey.toString()) != null);
            heap.release(ownedKey);
        }

        private void removeAt(int position) {
            if (position != PhpArray.NONE) {
                remove(array.keyAt(position).retain());
            }
        }

        private Value nextValue() {
            return ++stored % 2 == 0 ? PhpInt.of(stored) : heap.newString("v" + stored);
        }

        private List<String> modelContents() {
            return model.entrySet().stream().map(Object::toString).toList();
        }

        /** Looks each key up again, so that the hash chains are checked with the order. */
        private static List<String> contents(PhpArray array) {
            List<String> contents = new ArrayList<>();
            array.entries().forEach(entry -> contents.add(entry.key() + "=" + array.get(entry.key())));
            return contents;
        }
    }
}
