package zvalbook.vm.runtime.calls;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.AttributeList;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CodeRegistry;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Routine;

/** A function or method that can be called: compiled code or a builtin, with the class whose scope it runs in. */
public final class PhpFunction implements InlineCache {
    private final FunctionCode code;
    private final Routine routine;
    private final @Nullable PhpClass scope;
    private final @Nullable Bindings bindings;
    private final int member;

    private PhpString name;
    private Modifiers modifiers;
    private AttributeList attributes;
    private boolean watched;
    private @Nullable PropertyInfo hookedProperty;
    /** The class that first declared this method, which decides who may call it if it is protected. */
    private @Nullable PhpClass origin;
    /** Whose static variables it uses: its own, unless it is a closure made from a named function. */
    private PhpFunction staticsOwner = this;

    private @Nullable PhpArray statics;
    private @Nullable Value @Nullable [] builtinDefaults;

    /** A bit for each of those that is the same for every call, and has been worked out. */
    private int knownDefaults;

    private PhpFunction(
            FunctionCode code, Routine routine, @Nullable PhpClass scope, @Nullable Bindings bindings, int member) {
        this.code = code;
        this.routine = routine;
        this.scope = scope;
        this.bindings = bindings;
        this.member = member;
        name = header().name();
        modifiers = header().modifiers();
        attributes = header().attributes();
        watched = attributes.watchCalls();
        origin = scope;
    }

    private PhpFunction(PhpFunction original, @Nullable PhpClass scope) {
        code = original.code;
        routine = original.routine;
        this.scope = scope;
        bindings = original.bindings;
        member = original.member;
        name = original.name;
        modifiers = original.modifiers;
        attributes = original.attributes;
        watched = original.watched;
        origin = scope;
    }

    public static PhpFunction of(CodeRegistry registry, FunctionCode code, @Nullable PhpClass scope) {
        return of(code, registry.routineOf(code), scope);
    }

    public static PhpFunction of(FunctionCode code, Routine routine, @Nullable PhpClass scope) {
        return new PhpFunction(code, routine, scope, null, 0);
    }

    public static PhpFunction builtin(
            Vm vm, FunctionCode stub, @Nullable PhpClass scope, Bindings bindings, int member) {
        return new PhpFunction(stub, Routine.ofBuiltin(vm, stub), scope, bindings, member);
    }

    /** A stand-in for a missing method, which hands its call to __call or __callStatic. */
    static PhpFunction trampoline(PhpFunction template, PhpFunction magic, PhpString name) {
        PhpFunction function = new PhpFunction(template.code, template.routine, magic.scope, new Trampoline(magic), 0);
        function.modifiers =
                new Modifiers(Modifiers.PUBLIC | (magic.modifiers.bits() & (Modifiers.STATIC | Modifiers.ABSTRACT)));
        function.attributes = magic.attributes;
        function.watched = magic.watched;
        return function.named(name);
    }

    public PhpFunction named(PhpString interned) {
        name = interned;
        return this;
    }

    /** The same code in another scope, for a closure; with {@code shareStatics}, it has no static variables of its own. */
    public PhpFunction copy(@Nullable PhpClass newScope, boolean shareStatics) {
        PhpFunction copy = new PhpFunction(this, newScope);
        if (shareStatics) {
            copy.staticsOwner = staticsOwner;
        }
        return copy;
    }

    /** A trait's method as a class that uses the trait gets it, with static variables of its own. */
    public PhpFunction importInto(PhpClass user, PhpString newName, Modifiers newModifiers) {
        PhpFunction copy = copy(user, false).named(newName);
        copy.modifiers = newModifiers;
        return copy;
    }

    public PhpFunction asHookOf(PropertyInfo property) {
        hookedProperty = property;
        return this;
    }

    public @Nullable PropertyInfo hookedProperty() {
        return hookedProperty;
    }

    public AttributeList attributes() {
        return attributes;
    }

    /** Whether a call has to go through {@code AttributeWarnings.onCall}. */
    public boolean isWatched() {
        return watched;
    }

    public FunctionCode code() {
        return code;
    }

    public FunctionCode.Header header() {
        return code.header();
    }

    public Routine routine() {
        return routine;
    }

    /** Whether its code runs in no other scope, as that of a closure, a trait or an included file can. */
    public boolean hasOneScope() {
        return header().kind() == FunctionCode.Kind.FUNCTION
                || (header().kind() == FunctionCode.Kind.METHOD
                        && scope != null
                        && scope.declaration().methods().contains(code)
                        && !scope.isTrait());
    }

    public @Nullable PhpClass scope() {
        return scope;
    }

    public PhpString name() {
        return name;
    }

    /** As messages name it: "f" or "Class::method". */
    public String fullName() {
        String shown = PhpString.beforeNul(name.toString());
        return scope == null ? shown : scope.displayName() + "::" + shown;
    }

    /** As the views name it. Messages cut a closure's name short at the NUL of an anonymous class. */
    public String readableName() {
        String shown = header().kind() == FunctionCode.Kind.CLOSURE ? header().readableName() : name.toString();
        return scope == null ? shown : scope.displayName() + "::" + shown;
    }

    /** {@code get_function_or_method_name}: with the whole name of an anonymous class. */
    public String qualifiedName() {
        return scope == null ? name.toString() : scope.name() + "::" + name;
    }

    public Modifiers modifiers() {
        return modifiers;
    }

    public boolean isBuiltin() {
        return bindings != null;
    }

    public boolean isTrampoline() {
        return bindings instanceof Trampoline;
    }

    public boolean isStatic() {
        return modifiers.has(Modifiers.STATIC);
    }

    public boolean isPublic() {
        return !modifiers.has(Modifiers.PROTECTED | Modifiers.PRIVATE);
    }

    public boolean isPrivate() {
        return modifiers.has(Modifiers.PRIVATE);
    }

    public boolean isAbstract() {
        return modifiers.has(Modifiers.ABSTRACT);
    }

    public boolean isVariadic() {
        return routine.parameters.length > routine.parameterSlots;
    }

    public void override(PhpFunction inherited) {
        origin = inherited.origin;
    }

    public boolean isCallableFrom(@Nullable PhpClass caller) {
        return isPublic() || caller == scope || (!isPrivate() && origin.isRelatedTo(caller));
    }

    /** The parameter that receives the argument at a position, if any does. */
    public @Nullable Parameter parameterFor(int position) {
        int index = Math.min(position, routine.parameterSlots);
        return index < routine.parameters.length ? routine.parameters[index] : null;
    }

    public boolean takesReference(int position) {
        if (!routine.takesReferences) {
            return false;
        }
        Parameter parameter = parameterFor(position);
        return parameter != null && parameter.byRef();
    }

    /** The argument at a position from 0, for a message about it. */
    public PassedArgument argument(int position) {
        String parameter = position < routine.parameterSlots
                ? header().parameters().get(position).name().toString()
                : null;
        return new PassedArgument(fullName(), position + 1, parameter);
    }

    /** The declaration without modifiers or body. */
    public String signature() {
        return signature(fullName());
    }

    public String signature(String shownName) {
        return Signatures.of(this, shownName);
    }

    public @Nullable Bindings bindings() {
        return bindings;
    }

    /** Its number among those of its {@link #bindings}. */
    public int member() {
        return member;
    }

    public Value invoke(Call call) {
        return bindings.invoke(member, call);
    }

    /** Whether a call has needed the default of a builtin's parameter, and it has no count. */
    public boolean hasKnownDefault(int position) {
        return (knownDefaults >> position & 1) != 0;
    }

    /** The owned value of an omitted argument of a builtin; null for a reference, or if the default is unknown. */
    public @Nullable Value builtinDefault(Vm vm, int position) {
        if (hasKnownDefault(position)) {
            return builtinDefaults[position];
        }
        Value value = evaluateDefault(vm, header().parameters().get(position));
        if (value == null || !value.isCounted()) {
            builtinDefaults = builtinDefaults == null ? new Value[routine.parameterSlots] : builtinDefaults;
            builtinDefaults[position] = value;
            knownDefaults |= 1 << position;
        }
        return value;
    }

    private @Nullable Value evaluateDefault(Vm vm, Parameter parameter) {
        if (parameter.byRef()
                || parameter.defaultValue() == null
                || parameter.attributes().has("NullIfOmitted")) {
            return null;
        }
        Value value = Invoker.evaluate(vm, parameter.defaultValue(), scope);
        if (value instanceof PhpInt number
                && parameter.type() != null
                && !parameter.type().allows(Type.LONG)) {
            value = PhpFloat.of((double) number.value());
        }
        return value;
    }

    /** Its static variables and captures, borrowed. The table is made when it is first needed. */
    public PhpArray statics(Heap heap) {
        if (staticsOwner.statics == null) {
            staticsOwner.statics = heap.duplicate(code.staticVariables());
        }
        return staticsOwner.statics;
    }

    /** That table, if it has been made. */
    public @Nullable PhpArray existingStatics() {
        return staticsOwner.statics;
    }

    public void adoptStatics(PhpArray owned) {
        statics = owned;
    }

    public void freeStatics(Heap heap) {
        PhpArray table = statics;
        statics = null;
        heap.releaseTemporary(table);
    }

    /** Moves its table of static variables, if it has one, to a list of owned values. */
    public void surrenderStatics(List<Value> orphans) {
        if (statics != null) {
            orphans.add(statics);
            statics = null;
        }
    }

    public void listEdges(Edges edges) {
        if (statics != null) {
            edges.addTable(Edges.Kind.STATIC_TABLE, name, statics);
        }
    }

    /** As {@link #listEdges}, for a declared function. It makes a label, which is too slow for the collector. */
    public void listAsRoot(Edges edges) {
        if (statics != null) {
            edges.addTable(Edges.Kind.STATIC_TABLE, PhpString.permanent(readableName() + "()"), statics);
        }
    }

    public void listStatics(List<Vm.Static> list) {
        if (statics != null) {
            for (PhpArray.Entry variable : statics.entries()) {
                list.add(new Vm.Static(
                        Vm.Static.Kind.VARIABLE,
                        readableName() + "()::$" + variable.key(),
                        variable.value(),
                        header().file()));
            }
        }
    }
}
