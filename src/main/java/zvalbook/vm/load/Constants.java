package zvalbook.vm.load;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.AttributeWarnings;
import zvalbook.vm.runtime.frames.Frame;

/** The table of global constants. */
public final class Constants {
    private static final PhpString RECORD_LABEL = PhpString.permanent("table of constants");

    /** What the engine allocates for each of the user's constants. */
    private static final int CONSTANT_BYTES = 40;

    /** {@code strings} are those that the engine holds for it: its name, its key in the table, and its file. */
    private record Constant(String name, Value value, int address, List<PhpString> strings) {
        Constant(String name, Value value) {
            this(name, value, Allocator.NOWHERE, List.of());
        }

        boolean isBuiltin() {
            return address == Allocator.NOWHERE;
        }

        /** Of a user's constant. */
        PhpString file() {
            return strings.get(2);
        }
    }

    /** What Reflection sees of a constant, all borrowed. One of PHP's own has no file. */
    public record Definition(
            PhpString name, Value value, @Nullable PhpString file, AttributeList attributes) {}

    private final Vm vm;
    private final Map<String, Constant> byKey = new LinkedHashMap<>();
    private final IdentityHashMap<Constant, AttributeList> annotated = new IdentityHashMap<>();
    private final IdentityHashMap<Constant, AttributeList> deprecations = new IdentityHashMap<>();

    public Constants(Vm vm) {
        this.vm = vm;
        byKey.put("TRUE", new Constant("TRUE", Tag.TRUE));
        byKey.put("FALSE", new Constant("FALSE", Tag.FALSE));
        byKey.put("NULL", new Constant("NULL", Tag.NULL));
    }

    /** The borrowed value of a constant, by its full name. */
    public @Nullable Value find(String name) {
        Constant constant = named(name);
        return constant == null ? null : constant.value();
    }

    /** It only ever rises. */
    public int count() {
        return byKey.size();
    }

    private @Nullable Constant named(String name) {
        return lookUp(Symbol.of(Symbol.Kind.CONSTANT, name.startsWith("\\") ? name.substring(1) : name));
    }

    /** Gives a constant that has just been defined the attributes of its declaration. */
    public void annotate(String name, AttributeList attributes) {
        if (!attributes.all().isEmpty()) {
            annotated.put(named(name), attributes);
        }
        if (attributes.isDeprecated()) {
            deprecations.put(named(name), attributes);
        }
    }

    /** Of a constant that exists. */
    public Definition definition(String name) {
        Constant constant = named(name);
        if (constant.isBuiltin()) {
            return new Definition(
                    vm.heap().intern(constant.name()),
                    constant.value(),
                    null,
                    vm.builtins().attributesOf(constant.name()));
        }
        return new Definition(
                constant.strings().get(0),
                constant.value(),
                constant.file(),
                annotated.getOrDefault(constant, AttributeList.NONE));
    }

    public boolean isDeprecated(String name) {
        Constant constant = named(name);
        return constant != null && (deprecations.containsKey(constant) || builtinDeprecation(constant) != null);
    }

    private @Nullable String builtinDeprecation(Constant constant) {
        return constant.isBuiltin() ? vm.builtins().deprecationOf(constant.name()) : null;
    }

    /** Warns of the use of a constant that {@link #isDeprecated}. */
    public void warnOf(String name) {
        Constant constant = named(name);
        // Its own message may mention it.
        AttributeList attributes = deprecations.put(constant, AttributeList.NONE);
        try {
            if (attributes == null) {
                vm.deprecated(builtinDeprecation(constant));
            } else if (attributes.isDeprecated()) {
                AttributeWarnings.deprecated(vm, "Constant " + constant.name(), attributes, null, false);
            }
        } finally {
            deprecations.compute(constant, (unused, guard) -> attributes);
        }
    }

    boolean isBuiltin(Symbol symbol) {
        Constant constant = lookUp(symbol);
        return constant != null && constant.isBuiltin();
    }

    private @Nullable Constant lookUp(Symbol symbol) {
        Constant constant = byKey.get(symbol.key());
        if (constant != null) {
            return constant;
        }
        Value builtin = vm.builtins().constant(symbol.key());
        if (builtin != null) {
            defineBuiltin(symbol.key(), builtin);
            return byKey.get(symbol.key());
        }
        return switch (Symbol.lowerCase(symbol.key())) {
            case "true" -> byKey.get("TRUE");
            case "false" -> byKey.get("FALSE");
            case "null" -> byKey.get("NULL");
            default -> null;
        };
    }

    /** Adds one of PHP's own constants whose owned value is known only at run time. */
    public void defineBuiltin(String name, Value owned) {
        byKey.put(name, new Constant(name, owned));
    }

    /** Takes a borrowed name and an owned value. Warns and returns false if the name is taken. */
    public boolean define(PhpString written, Value owned) {
        String name = written.toString();
        Symbol symbol = Symbol.of(Symbol.Kind.CONSTANT, name);
        Constant earlier = lookUp(symbol);
        if (name.equals("__COMPILER_HALT_OFFSET__")
                || (earlier != null && (earlier.isBuiltin() || !vm.code().mayRedeclare(symbol)))) {
            vm.report(NameMessages.constantDefinedAgain(symbol.key()));
            vm.heap().releaseTemporary(owned);
            return false;
        }
        int address = earlier == null ? vm.heap().allocator().allocate(CONSTANT_BYTES) : earlier.address();
        byKey.put(symbol.key(), new Constant(name, owned, address, stringsOf(written, symbol)));
        vm.code().declared(symbol, earlier != null);
        if (earlier != null) {
            vm.classes().redeclarations().constantDefinedAgain(symbol, earlier.value(), owned);
            earlier.strings().forEach(vm.heap()::release);
            vm.heap().release(earlier.value());
            vm.scripts().settleDeclarations();
        }
        return true;
    }

    private List<PhpString> stringsOf(PhpString name, Symbol symbol) {
        PhpString key =
                symbol.key().indexOf('\\') < 0 ? name.retain() : vm.heap().newString(symbol.key());
        Frame declaring = vm.stack().userFrame();
        return List.of(
                name.retain(),
                key,
                declaring == null ? PhpString.EMPTY : declaring.file().retain());
    }

    /** The names of all constants, PHP's own included, in order. */
    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(vm.builtins().names(Symbol.Kind.CONSTANT));
        for (Constant constant : byKey.values()) {
            names.add(constant.name());
        }
        return names;
    }

    public List<String> builtinNames() {
        Set<String> names = names();
        usersNames().forEach(names::remove);
        return vm.builtins().inPhpOrder(Symbol.Kind.CONSTANT, names);
    }

    /** In the order of their definitions. */
    public List<String> usersNames() {
        return byKey.values().stream()
                .filter(constant -> !constant.isBuiltin())
                .map(Constant::name)
                .toList();
    }

    public void listEdges(Edges edges) {
        for (Constant constant : byKey.values()) {
            edges.addAllocation(constant.address());
            for (PhpString string : constant.strings()) {
                edges.add(Edges.Kind.INTERNAL, RECORD_LABEL, 0, string);
            }
            edges.add(Edges.Kind.CONSTANT, PhpString.permanent(constant.name()), 0, constant.value());
        }
    }

    public void listStatics(List<Vm.Static> statics) {
        for (Constant constant : byKey.values()) {
            if (!constant.isBuiltin()) {
                statics.add(new Vm.Static(Vm.Static.Kind.CONSTANT, constant.name(), constant.value(), constant.file()));
            }
        }
    }
}
