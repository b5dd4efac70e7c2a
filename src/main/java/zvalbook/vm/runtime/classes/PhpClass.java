package zvalbook.vm.runtime.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.ClassSource;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.SourceSpan;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.ObjectLayout;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;

/** A linked class, interface or enum: its own members merged with all that it inherits. {@link Linker} fills it in. */
public final class PhpClass extends ObjectLayout implements InlineCache {
    private static final int ZVAL_BYTES = 16;
    private static final int KNOWN_TYPES = 12;

    final Vm vm;
    private final ClassDeclaration declaration;
    private final @Nullable PhpClass parent;
    private final boolean builtin;
    private final String displayName;
    private final ClassValues values = new ClassValues(this);

    final Set<PhpClass> interfaces = new LinkedHashSet<>();
    final Map<String, PhpFunction> methods = new LinkedHashMap<>();
    final Map<PhpString, PropertyInfo> properties = new LinkedHashMap<>();
    final Map<String, ClassConstant> constants = new LinkedHashMap<>();
    List<PhpClass> traits = List.of();
    PropertyInfo[] slots = {};
    int number;
    int staticCount;
    /** The unused zvals in each object: {@code do_inherit_property} moves a redeclared property to its parent's slot. */
    int holes;

    int stateBytes;

    @Nullable
    Bindings factory;

    /** Where it was last written, in a notebook. */
    @Nullable
    ClassSource source;

    private @Nullable SourceSpan movedTo;
    private MagicMethodTable magic;

    /** The interfaces once it is linked, since a short scan is quicker than hashing. */
    private PhpClass @Nullable [] implemented;

    private int objectBytes;
    private int @Nullable [] tableOrder;
    private boolean replaced;
    private final DeclaredType[] knownTypes = new DeclaredType[KNOWN_TYPES];
    private int nextKnownType;
    private boolean hooked;

    PhpClass(Vm vm, ClassDeclaration declaration, @Nullable PhpClass parent, boolean builtin) {
        this.vm = vm;
        this.declaration = declaration;
        this.parent = parent;
        this.builtin = builtin;
        source = declaration.source();
        displayName = PhpString.beforeNul(declaration.name().toString());
    }

    void finish() {
        magic = MagicMethodTable.of(methods);
        implemented = interfaces.toArray(new PhpClass[0]);
        tableOrder = vm.has(Behaviour.OWN_PROPERTIES_COME_FIRST) ? PropertyOrder.slotsOf(this) : null;
        for (PropertyInfo property : properties.values()) {
            hooked |= property.isHooked();
        }
        objectBytes = PhpObject.HEADER_BYTES + ZVAL_BYTES * (zvalCount() + (usesGuards() ? 1 : 0)) + stateBytes;
    }

    /** ZEND_ACC_USE_GUARDS: one more zval in each object, where the engine marks a call that must not recur. */
    private boolean usesGuards() {
        boolean serializes = false;
        for (PhpClass contract : interfaces) {
            serializes |= contract.isBuiltin() && contract.displayName.equals("JsonSerializable");
        }
        return magic.interceptsProperties()
                || ((serializes || magic.debugInfo() != null) && !vm.has(Behaviour.ONLY_PROPERTIES_NEED_GUARDS));
    }

    public static PhpClass of(PhpObject object) {
        return (PhpClass) object.layout();
    }

    /** Its index in {@link Classes}, by which a temporary refers to it. */
    public int number() {
        return number;
    }

    public PhpString name() {
        return declaration.name();
    }

    @Override
    public String displayName() {
        return displayName;
    }

    public ClassDeclaration declaration() {
        return declaration;
    }

    /** "class", "interface", "trait" or "enum". */
    public String kindName() {
        return declaration.kind().name().toLowerCase(Locale.ROOT);
    }

    public @Nullable PhpClass parent() {
        return parent;
    }

    /** Every interface, inherited ones included. */
    public Set<PhpClass> interfaces() {
        return interfaces;
    }

    public boolean isBuiltin() {
        return builtin;
    }

    public boolean isEnum() {
        return declaration.kind() == ClassDeclaration.Kind.ENUM;
    }

    public boolean isInterface() {
        return declaration.kind() == ClassDeclaration.Kind.INTERFACE;
    }

    public boolean isTrait() {
        return declaration.kind() == ClassDeclaration.Kind.TRAIT;
    }

    /** The traits that it uses itself. */
    public List<PhpClass> traits() {
        return traits;
    }

    public boolean hasHooks() {
        return hooked;
    }

    /** The methods and hooks that run in its own scope. */
    List<PhpFunction> ownFunctions() {
        List<PhpFunction> functions = new ArrayList<>(methods.values());
        for (PropertyInfo property : properties.values()) {
            functions.addAll(property.hooks());
        }
        List<PhpFunction> own = new ArrayList<>();
        for (PhpFunction function : functions) {
            if (function.scope() == this) {
                own.add(function);
            }
        }
        return own;
    }

    /** Whether a later cell has declared another class of this name. */
    public boolean isReplaced() {
        return replaced;
    }

    void setReplaced(boolean now) {
        replaced = now;
    }

    Symbol symbol() {
        return Symbol.of(Symbol.Kind.CLASS, name().toString());
    }

    public boolean isAnonymous() {
        return displayName.length() < name().length();
    }

    /** Whether the names of its parent, interfaces and traits still mean the classes that it was linked to. */
    boolean standsOnCurrentClasses() {
        for (String name : declaration.lineage()) {
            PhpClass current = vm.classes().find(name);
            if (current == null || !(current == parent || interfaces.contains(current) || traits.contains(current))) {
                return false;
            }
        }
        return true;
    }

    /** Whether it has a static property or a static variable with a value by now. */
    boolean hasStatics() {
        return properties().stream().anyMatch(property -> values.ownStatic(property) != null)
                || ownFunctions().stream().anyMatch(method -> method.existingStatics() != null);
    }

    /** Where it was last written. */
    public SourceSpan span() {
        return movedTo != null ? movedTo : declaration.span();
    }

    /** Takes the file and lines of a later, identical declaration, so that errors point there. */
    void moveTo(ClassDeclaration later) {
        source = later.source();
        movedTo = later.span();
        declaration.moveCodeTo(later, vm.heap());
    }

    /** Whether an object is a case of this enum, which is replaced, and has no holder but the enum's own constants. */
    public boolean aloneHolds(PhpObject object) {
        return replaced
                && isEnum()
                && object.refcount()
                        == constants.values().stream()
                                .filter(constant -> constant.owner() == this && constant.known() == object)
                                .count();
    }

    /** Moves all that it holds to a list of owned values. It cannot be used afterwards. */
    void surrenderValues(List<Value> orphans) {
        values.surrender(orphans);
        for (ClassConstant constant : constants.values()) {
            if (constant.owner() == this) {
                constant.listEdges((kind, name, index, value) -> orphans.add(value));
            }
        }
        ownFunctions().forEach(method -> method.surrenderStatics(orphans));
    }

    /** A quick, sufficient test that a name as written means this very class. */
    public boolean isNamed(String name) {
        return !replaced && displayName.equals(name);
    }

    /** Whether its objects recently passed a check for this type. The cache saves looking up the type's classes. */
    public boolean isKnownToBe(DeclaredType type) {
        for (DeclaredType known : knownTypes) {
            if (known == type) {
                return true;
            }
        }
        return false;
    }

    public void rememberToBe(DeclaredType type) {
        knownTypes[nextKnownType] = type;
        nextKnownType = (nextKnownType + 1) % KNOWN_TYPES;
    }

    void forgetKnownTypes() {
        Arrays.fill(knownTypes, null);
    }

    /** Whether it is the other class, or extends or implements it. */
    public boolean isA(PhpClass other) {
        for (PhpClass type = this; type != null; type = type.parent) {
            if (type == other) {
                return true;
            }
        }
        return other.isInterface() && hasInterface(other);
    }

    private boolean hasInterface(PhpClass contract) {
        if (implemented == null) {
            return interfaces.contains(contract);
        }
        for (PhpClass each : implemented) {
            if (each == contract) {
                return true;
            }
        }
        return false;
    }

    /** Whether one of the two descends from the other, which opens protected members. */
    public boolean isRelatedTo(@Nullable PhpClass other) {
        return other != null && (isA(other) || other.isA(this));
    }

    /** Whether it or an ancestor carries an attribute. */
    public boolean hasAttribute(String name) {
        return declaration.attributes().has(name) || (parent != null && parent.hasAttribute(name));
    }

    public MagicMethodTable magic() {
        return magic;
    }

    /** A method by its name in any letter case, whatever its visibility. */
    public @Nullable PhpFunction method(String name) {
        PhpFunction method = methods.get(name);
        return method != null ? method : methods.get(Symbol.lowerCase(name));
    }

    public Collection<PhpFunction> methods() {
        return methods.values();
    }

    public @Nullable PropertyInfo property(PhpString name) {
        return properties.get(name);
    }

    public Collection<PropertyInfo> properties() {
        return properties.values();
    }

    public PropertyInfo propertyAt(int slot) {
        return slots[slot];
    }

    public @Nullable ClassConstant constant(String name) {
        return constants.get(name);
    }

    public Set<String> constantNames() {
        return constants.keySet();
    }

    /** Its defaults and static properties. */
    public ClassValues values() {
        return values;
    }

    /** {@code object_init_ex}: a new object with its default properties. The constructor is not called. */
    public PhpObject instantiate() {
        ZvalRow defaults = values.defaults();
        PhpObject object = allocate();
        for (int slot = 0; slot < slots.length; slot++) {
            Value raw = defaults.values[slot];
            if (raw != null) {
                raw.countUp();
                object.setRawAt(slot, raw, defaults.numbers[slot]);
            }
        }
        if (!object.hasStandardHandlers()) {
            vm.handlersOf(object).created();
        }
        return object;
    }

    /** Whether Java code makes its objects, as a {@code create_object} handler does. */
    public boolean hasFactory() {
        return factory != null;
    }

    /** A new object whose properties are all UNDEF. */
    public PhpObject allocate() {
        return factory == null ? new PhpObject(vm.heap(), this) : factory.create(vm, this);
    }

    /** Throws what {@code new} does for anything but a concrete class. */
    public void checkInstantiable() {
        if (declaration.kind() != ClassDeclaration.Kind.CLASS) {
            throw vm.error("Cannot instantiate " + kindName() + " " + displayName);
        }
        if (declaration.modifiers().has(Modifiers.ABSTRACT)) {
            throw vm.error("Cannot instantiate abstract class " + displayName);
        }
    }

    /** The declared type of the property at a slot, if it has one. */
    public @Nullable DeclaredType typeOfSlot(int slot) {
        return slots[slot].type();
    }

    @Override
    public int slotCount() {
        return slots.length;
    }

    @Override
    public int slotInTableAt(int position) {
        return tableOrder == null ? position : tableOrder[position];
    }

    @Override
    public int zvalCount() {
        return slots.length + holes;
    }

    @Override
    public PhpString slotName(int slot) {
        return slots[slot].mangledName();
    }

    @Override
    public @Nullable PropertyInfo slotType(int slot) {
        return slots[slot].type() == null ? null : slots[slot];
    }

    @Override
    public int objectBytes() {
        return objectBytes;
    }

    @Override
    protected boolean hasDestructor() {
        return magic.destructor() != null;
    }

    /** {@code zend_objects_destroy_object}. */
    @Override
    protected void destruct(PhpObject object) {
        PhpFunction destructor = magic.destructor();
        Frame running = vm.stack().userFrame();
        PhpClass scope = running == null ? null : running.scope();
        PhpObject earlier = vm.pending().take();
        PhpObject thrown = null;
        try {
            if (destructor.isPrivate() ? scope == this : destructor.isCallableFrom(scope)) {
                vm.heap().release(MagicMethodTable.call(vm, destructor, object));
            } else {
                refuseDestructor(running);
            }
        } catch (PhpThrow exception) {
            thrown = exception.exception();
        }
        vm.pending().park(earlier);
        vm.pending().park(thrown);
    }

    private void refuseDestructor(@Nullable Frame running) {
        String call =
                "Call to " + Visibility.of(magic.destructor().modifiers()) + " " + displayName + "::__destruct() from ";
        if (running != null) {
            throw vm.error(call + Visibility.scope(running.scope()));
        }
        vm.warning(call + "global scope during shutdown ignored");
    }
}
