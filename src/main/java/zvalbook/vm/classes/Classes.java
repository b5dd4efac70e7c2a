package zvalbook.vm.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import zvalbook.vm.CodeInUse;
import zvalbook.vm.FatalError;
import zvalbook.vm.Vm;
import zvalbook.vm.bind.Callback;
import zvalbook.vm.bind.Omissions;
import zvalbook.vm.calls.PhpFunction;

/** The table of classes. A builtin class enters it when it is first looked up, and a user's may be autoloaded. */
public final class Classes {
    private static final PhpString AUTOLOADER = PhpString.permanent("autoloader");

    private final Vm vm;
    private final Map<String, PhpClass> byKey = new HashMap<>();
    /** Spares hot lookups the change of case. */
    private final Map<String, PhpClass> bySpelling = new HashMap<>();
    /** By number, with null where one was dropped. Replaced classes stay while their objects live. */
    private final List<@Nullable PhpClass> byNumber = new ArrayList<>();

    private final Set<PhpClass> all = new LinkedHashSet<>();
    private final Set<PhpClass> replaced = new LinkedHashSet<>();

    private final Set<PhpClass> replacedWithStatics = new LinkedHashSet<>();
    private final Map<String, PhpClass> hidden = new HashMap<>();
    private final List<Callback> autoloaders = new ArrayList<>();
    private final Set<String> autoloading = new HashSet<>();

    /** The classes whose parents are being loaded. A signature that is checked meanwhile may name them. */
    private final Map<String, ClassDeclaration> underWay = new HashMap<>();
    /** The classes that checks of signatures are waiting for. */
    private final Set<String> wanted = new LinkedHashSet<>();

    private boolean typesOutdated;

    public Classes(Vm vm) {
        this.vm = vm;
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

    private static String keyOf(String name) {
        return Symbol.lowerCase(name.startsWith("\\") ? name.substring(1) : name);
    }

    /** As {@link #find}, and asks the autoloaders for a class that is missing. */
    public @Nullable PhpClass load(String name) {
        PhpClass type = find(name);
        String key = type == null ? keyOf(name) : "";
        if (type != null || autoloaders.isEmpty() || !isValidName(key) || !autoloading.add(key)) {
            return type;
        }
        PhpString argument = vm.heap().intern(name.substring(name.length() - key.length()));
        try {
            for (int i = 0; i < autoloaders.size() && type == null; i++) {
                vm.heap().release(autoloaders.get(i).call(argument));
                type = find(name);
            }
            return type;
        } finally {
            autoloading.remove(key);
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
        PhpClass type = load(name);
        if (type == null) {
            throw vm.error(kind + " \"" + (name.startsWith("\\") ? name.substring(1) : name) + "\" not found"
                    + Omissions.note(vm, Symbol.Kind.CLASS, name));
        }
        return type;
    }

    public boolean isInstance(PhpObject object, String className) {
        PhpClass type = find(className);
        return type != null && PhpClass.of(object).isA(type);
    }

    /** The autoloaders in the order in which they are asked. Whoever adds one retains it. */
    public List<Callback> autoloaders() {
        return autoloaders;
    }

    /** A class that no name reaches, for objects that only the engine handles. */
    public PhpClass hidden(String name, int stateBytes) {
        PhpClass type = hidden.get(name + stateBytes);
        if (type == null) {
            type = Linker.linkBuiltin(vm, vm.builtins().compileClass("final class " + name + " {}"), null);
            type.stateBytes = stateBytes;
            type.finish();
            hidden.put(name + stateBytes, type);
        }
        return type;
    }

    /** Declares a class while its file is being compiled, if everything that it needs is there already. */
    public boolean declareEarly(ClassDeclaration declaration) {
        PhpClass type = isTaken(declaration.name().toString()) ? null : Linker.linkEarly(vm, declaration);
        if (type != null) {
            register(declaration.name().toString(), type);
        }
        return type != null;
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
        underWay.put(keyOf(name), declaration);
        try {
            return Linker.link(vm, declaration);
        } finally {
            underWay.remove(keyOf(name));
        }
    }

    @Nullable
    ClassDeclaration underWay(String name) {
        return underWay.get(keyOf(name));
    }

    void want(String name) {
        wanted.add(name);
    }

    /** Autoloads all that signatures have missed, also those of a class further out that is still being linked. */
    void loadWanted() {
        while (!wanted.isEmpty()) {
            String name = wanted.iterator().next();
            wanted.remove(name);
            load(name);
        }
    }

    void forgetWanted() {
        wanted.clear();
    }

    /** Gives a class one more name. Returns false if that is taken. */
    public boolean alias(String name, PhpClass type) {
        boolean free = !isTaken(name);
        if (free) {
            register(name, type);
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
        String key = keyOf(name);
        PhpClass earlier = byKey.put(key, type);
        if (earlier != null && earlier != type) {
            bySpelling.clear();
            typesOutdated = true;
            if (keyOf(earlier.name().toString()).equals(key)) {
                earlier.markReplaced();
                replaced.add(earlier);
                replacedWithStatics.add(earlier);
            }
        }
        vm.code().declared(new Symbol(Symbol.Kind.CLASS, key), earlier != null);
        return earlier;
    }

    /** Once a name means another class, what was known of declared types no longer holds. */
    public void forgetKnownTypes() {
        if (typesOutdated) {
            for (PhpClass type : all) {
                type.forgetKnownTypes();
            }
        }
        typesOutdated = false;
    }

    /** Resets the statics of the classes that have been declared again, unless a current class still inherits them. */
    public void dropReplacedStatics() {
        if (replacedWithStatics.isEmpty()) {
            return;
        }
        Set<PhpClass> unused = new LinkedHashSet<>(replacedWithStatics);
        for (PhpClass current : byKey.values()) {
            for (PhpClass type = current; type != null; type = type.parent()) {
                unused.remove(type);
            }
        }
        for (PhpClass type : unused) {
            replacedWithStatics.remove(type);
            type.values().resetStatics();
            for (PhpFunction method : type.ownFunctions()) {
                method.freeStatics(vm.heap());
            }
        }
    }

    public boolean hasReplaced() {
        return !replaced.isEmpty();
    }

    /** Frees the replaced classes that nothing can use. The values that they held join the list, owned. */
    public void dropUnused(CodeInUse used, List<Value> orphans) {
        byKey.values().forEach(used::add);
        for (PhpClass type : List.copyOf(replaced)) {
            if (!used.has(type)) {
                replaced.remove(type);
                replacedWithStatics.remove(type);
                all.remove(type);
                byNumber.set(type.number, null);
                type.surrenderValues(orphans);
                vm.code().drop(type);
            }
        }
        vm.code().dropDeclarationsExcept(all.stream().map(PhpClass::declaration).toList());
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
        autoloading.clear();
        underWay.clear();
        wanted.clear();
    }

    public void listEdges(Edges edges) {
        for (Callback autoloader : autoloaders) {
            autoloader.listEdges(edges, AUTOLOADER);
        }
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

    public void listStatics(List<Vm.Static> statics) {
        for (PhpClass type : all) {
            if (!type.isBuiltin() && (!type.isReplaced() || replacedWithStatics.contains(type))) {
                listStatics(type, statics);
            }
        }
    }

    private static void listStatics(PhpClass type, List<Vm.Static> statics) {
        for (PropertyInfo property : type.properties()) {
            Value value = type.values().ownStatic(property);
            if (value != null) {
                statics.add(new Vm.Static(Vm.Static.Kind.PROPERTY, property.fullName(), value));
            }
        }
        for (PhpFunction method : type.ownFunctions()) {
            method.listStatics(statics);
        }
        for (ClassConstant constant : type.constants.values()) {
            if (constant.owner() == type && constant.known() != null) {
                statics.add(new Vm.Static(
                        Vm.Static.Kind.CONSTANT, type.displayName() + "::" + constant.name(), constant.known()));
            }
        }
    }
}
