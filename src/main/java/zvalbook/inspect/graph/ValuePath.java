package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.HiddenState;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;

/** Follows a path such as {@code $a['k']->p} from a variable of the {@link SelectedFrame} or a static property, by reading slots alone. */
public final class ValuePath {
    /** A PHP identifier, whether the text around it is decoded or in Latin-1. */
    public static final String NAME = "[A-Za-z_\\x{80}-\\x{10ffff}][\\w\\x{80}-\\x{10ffff}]*+";

    private static final String STEP = "\\??->(" + NAME + ")|\\[(?:(-?\\d++)|'([^']*+)'|\"([^\"]*+)\")]";
    private static final String CLASS = "(?:\\\\?+" + NAME + ")++::";
    public static final String SYNTAX = "((?:" + CLASS + ")?\\$" + NAME + ")(?:" + STEP + ")*";

    private static final Pattern PATH = Pattern.compile(SYNTAX);
    private static final Pattern STEPS = Pattern.compile(STEP);

    private static final int MAX_ALTERNATIVES = 1000;

    private ValuePath() {}

    /** The borrowed value at the end of a path in Latin-1, or null if there is none. */
    public static @Nullable Value resolve(Vm vm, String path) {
        List<Stop> stops = stops(vm, path);
        return pathOf(stops).equals(path) && !stops.isEmpty()
                ? stops.get(stops.size() - 1).value()
                : null;
    }

    /** The zvals that a path passes through, from its variable on, as far as they exist. */
    public static List<Stop> stops(Vm vm, String path) {
        List<Stop> stops = new ArrayList<>();
        Matcher whole = PATH.matcher(path);
        Matcher step = STEPS.matcher(path);
        Stop stop = whole.matches() ? root(vm, whole.group(1)) : null;
        while (stop != null) {
            stops.add(stop);
            stop = step.find(stop.path().length())
                    ? next(stop.value().deref(), path.substring(0, step.end()), step)
                    : null;
        }
        return stops;
    }

    private static String pathOf(List<Stop> stops) {
        return stops.isEmpty() ? "" : stops.get(stops.size() - 1).path();
    }

    /**
     * One zval on a path.
     *
     * @param path the path up to here
     * @param holder the array, table or object that has the zval; null for a static property, or a frame on the stack
     * @param key its key in an array or a table, or its mangled name in an object
     * @param frame the running frame that has the zval in a slot
     */
    public record Stop(
            String path,
            @Nullable Container holder,
            Value key,
            Value value,
            @Nullable Frame frame) {
        /** Whether an edge is the count that this zval holds. */
        public boolean isEdge(HeapGraph graph, int edge) {
            if (graph.block(graph.target(edge)) != value || graph.block(graph.source(edge)) != holder) {
                return false;
            }
            Kind kind = graph.kind(edge);
            if (frame != null) {
                boolean sameZval = kind == Kind.THIS
                        ? path.equals("$this")
                        : kind == Kind.VARIABLE && key.equals(graph.name(edge));
                return sameZval && (holder != null || graph.frame(edge) == frame);
            }
            boolean sameKey = key instanceof PhpInt index
                    ? graph.name(edge) == null && graph.index(edge) == index.value()
                    : key.equals(graph.name(edge));
            return sameKey && (kind == Kind.ELEMENT || kind == Kind.PROPERTY || kind == Kind.STATIC_PROPERTY);
        }
    }

    private static @Nullable Stop root(Vm vm, String variable) {
        if (variable.startsWith("$")) {
            return SelectedFrame.find(vm, variable);
        }
        PropertyInfo property = staticProperty(vm, variable);
        if (property == null) {
            return null;
        }
        // A class and the one that replaced it can both have statics. Then the newer comes last.
        Stream<Vm.Static> namesakes =
                staticProperties(vm).filter(held -> held.label().equals(property.fullName()));
        return (property.owner().isReplaced() ? namesakes.findFirst() : namesakes.reduce((older, newer) -> newer))
                .map(held -> stopAt(variable, null, PhpString.permanent(held.label()), held.value()))
                .orElse(null);
    }

    /** The declaration behind {@code Name::$property}, which may be a parent's. No class is loaded for it. */
    private static @Nullable PropertyInfo staticProperty(Vm vm, String variable) {
        int colons = variable.indexOf("::$");
        PhpClass type = vm.classes().find(variable.substring(variable.startsWith("\\") ? 1 : 0, colons));
        PropertyInfo property =
                type == null ? null : type.property(PhpString.permanent(variable.substring(colons + "::$".length())));
        return property != null && property.isStatic() ? property : null;
    }

    /** For a path that leads to no zval: why PHP code might find a value there all the same. Empty if it is not set. */
    public static Optional<String> obstacleOn(Vm vm, String path) {
        Matcher step = STEPS.matcher(path);
        String variable = path.substring(0, step.find() ? step.start() : path.length());
        if (variable.equals("$GLOBALS")) {
            return Optional.of("$GLOBALS is no variable, so name the global itself");
        }
        String valid = pathOf(stops(vm, path));
        if (valid.isEmpty()) {
            PropertyInfo property = variable.startsWith("$") ? null : staticProperty(vm, variable);
            return property != null && property.defaultValue() != null
                    ? Optional.of("a static property has no zval until code has used its class")
                    : Optional.empty();
        }
        return Optional.ofNullable(
                step.find(valid.length()) ? obstacleAt(vm, resolve(vm, valid).deref(), step) : null);
    }

    private static @Nullable String obstacleAt(Vm vm, Value holder, Matcher step) {
        if (step.group(1) != null) {
            return holder instanceof PhpObject object && computes(vm, object, step.group(1))
                    ? "the property has no zval, and only the object's code could give its value"
                    : null;
        }
        if (holder instanceof PhpString) {
            return "a byte of a string has no zval";
        }
        if (holder instanceof PhpObject) {
            boolean isList = vm.instanceOf(holder, "SplFixedArray") || vm.instanceOf(holder, "SplDoublyLinkedList");
            return !isList && vm.instanceOf(holder, "ArrayAccess")
                    ? "only the object's code could look up an element"
                    : null;
        }
        boolean interpolates = step.group(4) != null && step.group(4).contains("$");
        return interpolates || step.group().contains("\\") ? "a key in a path takes no escapes or variables" : null;
    }

    private static boolean computes(Vm vm, PhpObject object, String name) {
        PropertyInfo property = PhpClass.of(object).property(PhpString.permanent(name));
        if (property != null) {
            return property.isVirtual();
        }
        return PhpClass.of(object).magic().get() != null
                || vm.instanceOf(object, "ArrayObject")
                || vm.instanceOf(object, "ArrayIterator");
    }

    private static Stream<Vm.Static> staticProperties(Vm vm) {
        return vm.statics().stream().filter(held -> held.kind() == Vm.Static.Kind.PROPERTY);
    }

    /** The paths that exist beside the first step of a path that leads nowhere; failing any, the path up to that step. */
    public static List<String> alternativesTo(Vm vm, String path) {
        String valid = pathOf(stops(vm, path));
        List<String> paths = new ArrayList<>();
        Value holder = valid.isEmpty() ? null : resolve(vm, valid).deref();
        if (holder instanceof PhpObject object) {
            for (int slot = 0; slot < object.layout().slotCount(); slot++) {
                paths.add(valid + "->" + PhpClass.of(object).propertyAt(slot).name());
            }
            addKeys(object.propertyTable() == null ? PhpArray.EMPTY : object.propertyTable(), valid + "->%s", paths);
        } else if (holder instanceof PhpArray array) {
            addKeys(array, valid + "[%s]", paths);
        }
        if (valid.isEmpty()) {
            SelectedFrame.variables(vm, MAX_ALTERNATIVES).keySet().forEach(name -> paths.add("$" + name));
            staticProperties(vm).limit(MAX_ALTERNATIVES).forEach(held -> paths.add(held.label()));
        }
        paths.removeIf(candidate -> resolve(vm, candidate) == null);
        return (paths.isEmpty() && !valid.isEmpty()) ? List.of(valid) : paths;
    }

    private static void addKeys(PhpArray table, String form, List<String> paths) {
        int hole = form.lastIndexOf("%s");
        for (int at = table.firstFrom(0);
                at != PhpArray.NONE && paths.size() < MAX_ALTERNATIVES;
                at = table.firstFrom(at + 1)) {
            String quote = (form.endsWith("]") && table.nameAt(at) != null) ? "'" : "";
            paths.add(form.substring(0, hole) + quote + table.keyAt(at) + quote + form.substring(hole + 2));
        }
    }

    private static @Nullable Stop next(Value holder, String path, Matcher step) {
        String property = step.group(1);
        Value key = property != null ? PhpString.permanent(property) : keyOf(step);
        if (!(holder instanceof PhpObject object)) {
            return property == null && holder instanceof PhpArray array
                    ? stopAt(path, array, key, array.get(key))
                    : null;
        }
        if (property == null) {
            return key instanceof PhpInt index
                    ? stopAt(path, object, key, HiddenState.find(object, "[" + index.value() + "]"))
                    : null;
        }
        int slot = slotOf(object, property);
        if (slot >= 0) {
            return stopAt(path, object, object.layout().slotName(slot), object.valueAt(slot));
        }
        PhpArray table = object.propertyTable();
        return table == null ? null : stopAt(path, table, key, table.get(key));
    }

    private static @Nullable Stop stopAt(String path, @Nullable Container holder, Value key, @Nullable Value value) {
        return value == null ? null : new Stop(path, holder, key, value, null);
    }

    private static int slotOf(PhpObject object, String name) {
        for (int slot = object.layout().slotCount() - 1; slot >= 0; slot--) {
            String mangled = object.layout().slotName(slot).toString();
            if (mangled.equals(name) || mangled.endsWith('\0' + name)) {
                return slot;
            }
        }
        return -1;
    }

    private static Value keyOf(Matcher step) {
        String key = step.group(2) != null ? step.group(2) : Objects.requireNonNullElse(step.group(3), step.group(4));
        return ArrayKeys.normalize(PhpString.permanent(key));
    }
}
