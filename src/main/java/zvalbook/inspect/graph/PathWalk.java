package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.path.HeapPath;
import zvalbook.inspect.path.Labels;
import zvalbook.inspect.path.PathStep;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;

/** Follows a path step by step, and says what stands in its way. */
final class PathWalk {
    private final Vm vm;
    private final BlockNumbers numbers;
    private final Places places;

    PathWalk(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
        places = new Places(vm);
    }

    Places places() {
        return places;
    }

    @Nullable
    Stop end(HeapPath path) {
        List<Stop> stops = stops(path);
        return stepAfter(stops, path) == null ? stops.get(stops.size() - 1) : null;
    }

    /** A wildcard ends them, as a step that leads nowhere does. */
    List<Stop> stops(HeapPath path) {
        List<Stop> stops = new ArrayList<>();
        for (HeapPath way : path.followed().prefixes()) {
            Stream<Stop> found = way.last().isWildcard()
                    ? Stream.empty()
                    : stops.isEmpty() ? start(way) : next(stops.get(stops.size() - 1), way.last());
            Stop stop = found.findFirst().orElse(null);
            if (stop != null) {
                stops.add(stop);
            } else if (!mayNameCode(way)) {
                break;
            }
        }
        return stops;
    }

    List<Stop> matches(HeapPath path) {
        List<Stop> found = List.of();
        for (HeapPath way : path.followed().prefixes()) {
            Stream<Stop> next = found.isEmpty() ? start(way) : found.stream().flatMap(stop -> next(stop, way.last()));
            found = next.peek(stop -> vm.pollInterrupt()).toList();
            if (found.isEmpty() && !mayNameCode(way)) {
                break;
            }
        }
        return found;
    }

    /** In {@code $x in f()} and {@code literal in f()}, the first step is no value. */
    private static boolean mayNameCode(HeapPath way) {
        return way.last() instanceof PathStep.Named;
    }

    /** The first step of a path that its stops have not taken, or null if they have taken all. */
    static @Nullable PathStep stepAfter(List<Stop> stops, HeapPath path) {
        List<PathStep> steps = path.followed().steps();
        int taken =
                stops.isEmpty() ? 0 : stops.get(stops.size() - 1).way().steps().size();
        return taken < steps.size() ? steps.get(taken) : null;
    }

    private Stream<Stop> start(HeapPath way) {
        if (way.last() instanceof PathStep.Variable variable) {
            return Stream.ofNullable(variable(way, variable));
        }
        if (way.last() instanceof PathStep.Numbered numbered) {
            return Stream.ofNullable(numbers.block(numbered.number()))
                    .map(block -> new Stop(way, null, Tag.NULL, block, null, null));
        }
        if (way.last() instanceof PathStep.Named named) {
            return places.roots(way, named.label());
        }
        if (way.last() instanceof PathStep.Inner inner && way.before().last() instanceof PathStep.Named code) {
            Frame call = places.findCall(code.label());
            List<Stop> inCall = call == null ? List.of() : places.inCall(way.before(), call, inner.label());
            return inCall.isEmpty() ? places.roots(way, inner.label() + " in " + code.label()) : inCall.stream();
        }
        return Stream.empty();
    }

    private @Nullable Stop variable(HeapPath way, PathStep.Variable variable) {
        if (variable.scope().isEmpty() || variable.scope().equals(PathStep.Variable.GLOBAL)) {
            return SelectedFrame.find(
                    vm, variable.scope().isEmpty() ? SelectedFrame.of(vm) : null, way, variable.name());
        }
        Frame call = places.findCall(variable.scope());
        return call == null ? null : SelectedFrame.find(vm, call, way, variable.name());
    }

    private Stream<Stop> next(Stop from, PathStep step) {
        if (!(from.value().deref() instanceof Block holder)) {
            return Stream.empty();
        }
        if (step instanceof PathStep.WeakValue value) {
            Stop key = end(value.key());
            return key != null && key.value().deref() instanceof PhpObject object
                    ? places.weakValue(from.way().then(step), holder, object)
                    : Stream.empty();
        }
        return places.in(from.way(), holder, step);
    }

    @Nullable
    String obstacleOn(HeapPath path) {
        List<Stop> stops = stops(path);
        PathStep step = stepAfter(stops, path);
        if (step == null) {
            return null;
        }
        if (step.isWildcard()) {
            return "a wildcard stands for many values, so name one of them";
        }
        return stops.isEmpty()
                ? obstacleAtStart(step)
                : obstacleAt(stops.get(stops.size() - 1).value().deref(), step);
    }

    private @Nullable String obstacleAtStart(PathStep start) {
        if (start instanceof PathStep.Numbered block) {
            // A freed block is as good as unset.
            return numbers.wasGiven(block.number()) ? null : "no view has shown a block with that number";
        }
        if (start instanceof PathStep.Variable variable) {
            if (variable.name().text().equals("GLOBALS")) {
                return "$GLOBALS is no variable, so name the global itself";
            }
            boolean isLocal = !variable.scope().isEmpty() && !variable.scope().equals(PathStep.Variable.GLOBAL);
            return isLocal ? obstacleInCall(variable.scope()) : null;
        }
        String label = ((PathStep.Named) start).label();
        String code = Labels.withoutOrdinal(label);
        boolean isCall = (code.endsWith("()") || code.endsWith("}")) && !code.contains(" of ");
        return isCall ? obstacleInCall(label) : Statics.obstacle(vm, label);
    }

    private @Nullable String obstacleInCall(String call) {
        return places.findCall(call) == null
                ? "no such call is running, and a path runs no code. A block that lives on goes by its number"
                : null;
    }

    private @Nullable String obstacleAt(Value holder, PathStep step) {
        if (step instanceof PathStep.Property property) {
            return holder instanceof PhpObject object
                            && computes(object, property.name().text())
                    ? "the property has no zval, and only the object's code could give its value"
                    : null;
        }
        if (step instanceof PathStep.Inner || step instanceof PathStep.KeyString) {
            return null;
        }
        if (holder instanceof PhpString) {
            return "a byte of a string has no zval";
        }
        if (holder instanceof PhpObject) {
            boolean isRead = step instanceof PathStep.WeakValue
                    ? vm.instanceOf(holder, "WeakMap")
                    : vm.instanceOf(holder, "SplFixedArray") || vm.instanceOf(holder, "SplDoublyLinkedList");
            return !isRead && vm.instanceOf(holder, "ArrayAccess")
                    ? "only the object's code could look up an element"
                    : null;
        }
        boolean isComputed = step instanceof PathStep.WeakValue
                || (step instanceof PathStep.Element element
                        && element.key().text().contains("$"));
        return isComputed ? "a key in a path takes no variables or constants" : null;
    }

    private boolean computes(PhpObject object, String name) {
        PropertyInfo property = PhpClass.of(object).property(PhpString.permanent(name));
        if (property != null) {
            return property.isVirtual();
        }
        return PhpClass.of(object).magic().get() != null
                || vm.instanceOf(object, "ArrayObject")
                || vm.instanceOf(object, "ArrayIterator");
    }
}
