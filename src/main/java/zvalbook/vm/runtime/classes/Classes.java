package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.messages.NameMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.FatalError;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.calls.PhpFunction;

/** The table of classes. A builtin class enters it when it is first looked up, and a user's may be autoloaded. */
public final class Classes {
    private final Vm vm;
    private final Map<String, PhpClass> byKey = new LinkedHashMap<>();
    /** By name as written, so that hot lookups need not lower the case. */
    private final Map<String, PhpClass> bySpelling = new HashMap<>();
    /** By number, with null where one was dropped. Replaced classes stay while their objects live. */
    private final List<@Nullable PhpClass> byNumber = new ArrayList<>();

    private final Set<PhpClass> all = new LinkedHashSet<>();
    private final Redeclarations redeclarations;
    private final List<PhpClass> hidden = new ArrayList<>();
    private final Autoloaders autoloaders;

    /** The classes whose parents are being loaded. A signature that is checked meanwhile may name them. */
    private final Map<String, ClassDeclaration> underWay = new HashMap<>();
    /** {@code CG(delayed_autoloads)}: the classes that signature checks need and have not found. */
    private final Set<String> wanted = new LinkedHashSet<>();

    /** {@code ZEND_ACC_NEARLY_LINKED}: the classes that wait for those, each with what will finish its checks. */
    private final Map<PhpClass, Linker> nearlyLinked = new HashMap<>();

    private boolean typesOutdated;
    private int registrations;
    private @Nullable PhpClass closureClass;

    public Classes(Vm vm) {
        this.vm = vm;
        autoloaders = new Autoloaders(vm.heap());
        redeclarations = new Redeclarations(vm);
    }

    public Redeclarations redeclarations() {
        return redeclarations;
    }

    /** A class that exists now, by its full name in any letter case. */
    public @Nullable PhpClass find(String name) {
        PhpClass type = bySpelling.get(name);
        if (type == null) {
            String key = keyOf(name);
            type = byKey.get(key);
            if (type == null) {
                type = vm.builtins().linkClass(key);
            }
            if (type != null) {
                byKey.put(key, type);
                bySpelling.put(name, type);
            }
        }
        return type;
    }

    /** How often a name has been given to a class. While this stays the same, a missing class stays missing. */
    public int registrations() {
        return registrations;
    }

    /** As {@link #find}, but without a class whose signatures are still being checked, which a script cannot use yet. */
    public @Nullable PhpClass findLinked(String name) {
        return ifLinked(find(name));
    }

    private @Nullable PhpClass ifLinked(@Nullable PhpClass type) {
        return !nearlyLinked.isEmpty() && nearlyLinked.containsKey(type) ? null : type;
    }

    Map<PhpClass, Linker> nearlyLinked() {
        return nearlyLinked;
    }

    private static String keyOf(String name) {
        return Symbol.lowerCase(name.startsWith("\\") ? name.substring(1) : name);
    }

    /** {@code zend_lookup_class}: as {@link #findLinked}, and asks the autoloaders for a missing class. */
    public @Nullable PhpClass load(String name) {
        return ifLinked(findOrAutoload(name));
    }

    private @Nullable PhpClass findOrAutoload(String name) {
        PhpClass type = find(name);
        String key = type == null ? keyOf(name) : "";
        if (type != null || !isValidName(key) || !autoloaders.beginLoading(key)) {
            return type;
        }
        try {
            for (int i = 0; i < autoloaders.count() && type == null; i++) {
                PhpString argument = vm.heap().intern(name.substring(name.length() - key.length()));
                vm.heap().release(autoloaders.get(i).call(argument));
                type = find(name);
            }
            return type;
        } finally {
            autoloaders.endLoading(key);
        }
    }

    private static boolean isValidName(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            if (c < 0x80 && c != '\\' && c != '_' && !Character.isLetterOrDigit(c)) {
                return false;
            }
        }
        return !key.isEmpty();
    }

    /** As {@link #load}, and throws PHP's Error for a class that stays missing. */
    public PhpClass require(String name) {
        return require(name, "Class");
    }

    PhpClass require(String name, String kind) {
        return found(load(name), name, kind);
    }

    /** A parent or an interface, which need only be nearly linked. */
    PhpClass requireAncestor(String name, String kind) {
        return found(findOrAutoload(name), name, kind);
    }

    private PhpClass found(@Nullable PhpClass type, String name, String kind) {
        if (type == null) {
            throw vm.error(NameMessages.classNotFound(
                    kind,
                    name.startsWith("\\") ? name.substring(1) : name,
                    Omissions.note(vm, Symbol.Kind.CLASS, name)));
        }
        return type;
    }

    /** The one that is looked up most. */
    public PhpClass closure() {
        if (closureClass == null) {
            closureClass = require("Closure");
        }
        return closureClass;
    }

    public boolean isInstance(PhpObject object, String className) {
        PhpClass type = find(className);
        return type != null && PhpClass.of(object).isA(type);
    }

    public Autoloaders autoloaders() {
        return autoloaders;
    }

    /** A class that no name reaches, for objects that only the engine handles. */
    public PhpClass hidden(String name, int stateBytes) {
        for (PhpClass known : hidden) {
            if (known.stateBytes == stateBytes && known.displayName().equals(name)) {
                return known;
            }
        }
        PhpClass type = Linker.linkBuiltin(vm, vm.builtins().compileClass("final class " + name + " {}"), null);
        type.stateBytes = stateBytes;
        type.finish();
        hidden.add(type);
        return type;
    }

    /** {@code zend_try_early_bind}: declares a class at compile time, if all that it needs exists already. */
    public boolean declareEarly(ClassDeclaration declaration) {
        String name = declaration.name().toString();
        if (isTaken(name)) {
            return false;
        }
        if (keepsUnchanged(declaration)) {
            return true;
        }
        return vm.diagnostics().delayDuring(() -> {
            PhpClass type = Linker.linkEarly(vm, declaration);
            if (type != null) {
                register(name, type);
            }
            return type != null;
        });
    }

    private boolean keepsUnchanged(ClassDeclaration declaration) {
        PhpClass earlier = find(declaration.name().toString());
        boolean kept = earlier != null && redeclarations.keepIfUnchanged(earlier, declaration);
        if (kept) {
            vm.code().repeated(earlier.symbol());
        }
        return kept;
    }

    public PhpClass declare(ClassDeclaration declaration) {
        String name = declaration.name().toString();
        if (isTaken(name)) {
            PhpClass earlier = find(name);
            ClassDeclaration first = earlier.declaration();
            String where =
                    earlier.isBuiltin() ? "" : " (previously declared in " + first.file() + ":" + first.line() + ")";
            throw new FatalError(
                    "Cannot redeclare " + earlier.kindName() + " " + earlier.displayName() + where,
                    declaration.file(),
                    declaration.line());
        }
        redeclarations.refuseCycle(declaration);
        PhpClass type =
                keepsUnchanged(declaration) ? find(name) : link(vm.code().fitToLink(declaration));
        vm.scripts().settleDeclarations();
        return type;
    }

    PhpClass link(ClassDeclaration declaration) {
        String key = keyOf(declaration.name().toString());
        underWay.put(key, declaration);
        try {
            return Linker.link(vm, declaration);
        } finally {
            underWay.remove(key);
        }
    }

    @Nullable
    ClassDeclaration underWay(String name) {
        return underWay.get(keyOf(name));
    }

    void want(String name) {
        wanted.add(name);
    }

    /** {@code load_delayed_classes}: autoloads all wanted classes, even those wanted by an outer class being linked. */
    void loadWanted() {
        while (!wanted.isEmpty()) {
            String name = wanted.iterator().next();
            wanted.remove(name);
            load(name);
        }
    }

    /** Keeps them while an outer class waits for some of them. */
    void forgetWanted() {
        if (nearlyLinked.isEmpty()) {
            wanted.clear();
        }
    }

    /** Gives a class one more name. Returns false if that is taken. A notebook may only move an alias this way. */
    public boolean alias(String name, PhpClass type) {
        PhpClass earlier = find(name);
        Symbol symbol = Symbol.of(Symbol.Kind.CLASS, keyOf(name));
        boolean free = earlier == null
                || (!isTaken(name) && !earlier.symbol().equals(symbol) && !redeclarations.isBuiltFrom(type, symbol));
        if (free) {
            vm.heap().internAtRunTime(keyOf(name));
            register(name, type);
            vm.scripts().settleDeclarations();
        }
        return free;
    }

    private boolean isTaken(String name) {
        PhpClass earlier = find(name);
        return earlier != null
                && (earlier.isBuiltin() || !vm.code().mayRedeclare(new Symbol(Symbol.Kind.CLASS, keyOf(name))));
    }

    /** Returns the class that had the name before. */
    @Nullable
    PhpClass register(String name, PhpClass type) {
        Symbol symbol = new Symbol(Symbol.Kind.CLASS, keyOf(name));
        PhpClass earlier = byKey.put(symbol.key(), type);
        registrations++;
        if (earlier != null && earlier != type) {
            forgetLookups();
            redeclarations.passed(symbol, earlier, type);
        }
        vm.code().declared(symbol, earlier != null);
        return earlier;
    }

    /** Takes back the latest declaration of a name, and gives the name to the class that had it before, if any did. */
    public void undeclare(String name, @Nullable PhpClass earlier) {
        Symbol symbol = new Symbol(Symbol.Kind.CLASS, keyOf(name));
        PhpClass refused = byKey.remove(symbol.key());
        redeclarations.retire(refused);
        if (earlier != null) {
            byKey.put(symbol.key(), earlier);
            registrations++;
            redeclarations.reinstate(symbol, earlier);
        }
        forgetLookups();
        vm.code().undeclared(symbol, earlier != null);
    }

    /** Removes a class from the table, so that its name can be declared again. */
    void withdraw(PhpClass type) {
        byKey.remove(type.symbol().key());
        redeclarations.retire(type);
        forgetLookups();
        vm.code().repeated(type.symbol());
    }

    /** Makes the aliases of a replaced class name its successor. */
    void moveAliases(Symbol edited) {
        for (Map.Entry<String, PhpClass> entry : List.copyOf(byKey.entrySet())) {
            if (entry.getValue().isReplaced() && entry.getValue().symbol().equals(edited)) {
                Symbol alias = new Symbol(Symbol.Kind.CLASS, entry.getKey());
                vm.code().declareInTurn(alias, () -> register(alias.key(), byKey.get(edited.key())));
            }
        }
    }

    private void forgetLookups() {
        bySpelling.clear();
        typesOutdated = true;
    }

    /** Clears the cached type checks if a class name has come to mean another class. */
    public void forgetKnownTypes() {
        if (typesOutdated) {
            for (PhpClass type : all) {
                type.forgetKnownTypes();
            }
        }
        typesOutdated = false;
    }

    /** The classes that a name leads to now. */
    Collection<PhpClass> named() {
        return byKey.values();
    }

    /** In the order of their linking, with the replaced ones that still live. */
    public List<PhpClass> declaredByUser() {
        return all.stream().filter(type -> !type.isBuiltin()).toList();
    }

    /**
     * The user's classes by name, and aliases in lower case. The compiler gives a class its place in the engine's table,
     * however much later it is declared.
     */
    public List<String> usersNames() {
        IdentityHashMap<ClassDeclaration, Integer> compiled = vm.code().orderOfDeclarations();
        Map<String, Integer> places = new LinkedHashMap<>();
        int latest = 0;
        for (Map.Entry<String, PhpClass> entry : byKey.entrySet()) {
            PhpClass type = entry.getValue();
            if (!type.symbol().key().equals(entry.getKey())) {
                places.put(entry.getKey(), latest);
            } else if (!type.isBuiltin()) {
                int place = compiled.get(type.declaration());
                places.put(type.name().toString(), place);
                latest = Math.max(latest, place);
            }
        }
        return places.keySet().stream()
                .sorted(Comparator.comparing(places::get))
                .toList();
    }

    /**
     * zend_compile_class_decl links an anonymous class at once if it needs no other class. Here that waits for its
     * {@code new}, or for this call by whoever lists the classes.
     */
    public void declareSelfContainedAnonymous() {
        IdentityHashMap<ClassDeclaration, Integer> compiled = vm.code().orderOfDeclarations();
        List<ClassDeclaration> inOrder = compiled.keySet().stream()
                .sorted(Comparator.comparing(compiled::get))
                .toList();
        for (ClassDeclaration declaration : inOrder) {
            String name = declaration.name().toString();
            boolean isAnonymous = name.indexOf('\0') >= 0;
            boolean isSelfContained = declaration.parent() == null
                    && declaration.interfaces().isEmpty()
                    && declaration.traits().names().isEmpty();
            if (isAnonymous && isSelfContained && find(name) == null) {
                declare(declaration);
            }
        }
    }

    void unlink(PhpClass type) {
        all.remove(type);
        byNumber.set(type.number, null);
    }

    void linked(PhpClass type) {
        type.number = byNumber.size();
        byNumber.add(type);
        all.add(type);
    }

    /** The class with a {@link PhpClass#number}, if there is one. */
    public @Nullable PhpClass numbered(int number) {
        return number >= 0 && number < byNumber.size() ? byNumber.get(number) : null;
    }

    /** The names of all classes that a script can write, PHP's own included, in order. */
    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(vm.builtins().names(Symbol.Kind.CLASS));
        for (PhpClass type : byKey.values()) {
            if (type.displayName().length() == type.name().length()) {
                names.add(type.displayName());
            }
        }
        return names;
    }

    public void reset() {
        underWay.clear();
        nearlyLinked.clear();
        wanted.clear();
    }

    /** What the classes themselves hold. */
    public void listEdges(Edges edges) {
        for (PhpClass type : all) {
            type.values().listEdges(edges);
            for (ClassConstant constant : type.constants.values()) {
                if (constant.owner() == type) {
                    constant.listEdges(edges);
                }
            }
            for (PhpFunction method : type.ownFunctions()) {
                method.listAsRoot(edges);
            }
        }
    }

    /** Those of a replaced class come last, so that a name alone means what it does in code. */
    public void listStatics(List<Vm.Static> statics) {
        all.stream()
                .filter(type -> !type.isBuiltin() && redeclarations.keepsStatics(type))
                .sorted(Comparator.comparing(PhpClass::isReplaced))
                .forEach(type -> listStatics(type, statics));
    }

    private static void listStatics(PhpClass type, List<Vm.Static> statics) {
        PhpString file = type.declaration().file();
        for (PropertyInfo property : type.properties()) {
            Value value = type.values().ownStatic(property);
            if (value != null) {
                statics.add(new Vm.Static(Vm.Static.Kind.PROPERTY, property.fullName(), value, file));
            }
        }
        for (PhpFunction method : type.ownFunctions()) {
            method.listStatics(statics);
        }
        for (ClassConstant constant : type.constants.values()) {
            if (constant.owner() == type && constant.known() != null) {
                statics.add(new Vm.Static(
                        Vm.Static.Kind.CONSTANT, type.displayName() + "::" + constant.name(), constant.known(), file));
            }
        }
    }
}
