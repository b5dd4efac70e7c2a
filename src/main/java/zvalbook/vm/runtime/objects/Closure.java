package zvalbook.vm.runtime.objects;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.NameMessages;
import zvalbook.profile.messages.ObjectMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** A function as a value: its code, its own copy of the captured and static variables, and the object it is bound to. */
@BuiltinClass("#[NotSerializable] final class Closure {}")
public final class Closure extends BuiltinObject {

    private PhpFunction function;
    private @Nullable PhpObject self;
    private @Nullable PhpClass calledClass;

    /** Whether it stands for a named function or method, whose static variables it then shares. */
    private boolean named;

    private @Nullable PhpFunction invokeMethod;

    Closure(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned closure over the code of {@code function () {}} or {@code fn}, with nothing captured yet. */
    public static Closure ofLambda(
            Vm vm,
            PhpFunction lambda,
            @Nullable PhpClass scope,
            @Nullable PhpClass calledClass,
            @Nullable PhpObject self) {
        return create(vm, lambda, false, scope, calledClass, self);
    }

    /** An owned closure for a callable, as {@code f(...)} makes one. */
    public static Closure of(Callback callback) {
        if (callback.closure() != null) {
            return (Closure) callback.closure().retain();
        }
        PhpFunction function = callback.function();
        if (ClosureInvocation.isBodyOf(function)) {
            return (Closure) callback.self().retain();
        }
        PhpClass calledClass = callback.self() != null ? PhpClass.of(callback.self()) : callback.calledClass();
        Closure closure = create(callback.vm(), function, true, function.scope(), calledClass, callback.self());
        if (closure.self == null) {
            closure.excludeFromCollection();
        }
        return closure;
    }

    private static Closure create(
            Vm vm,
            PhpFunction source,
            boolean named,
            @Nullable PhpClass scope,
            @Nullable PhpClass calledClass,
            @Nullable PhpObject self) {
        PhpClass type = vm.classes().closure();
        Closure closure = new Closure(vm, type);
        closure.function = source.copy(scope == null && self != null ? type : scope, named);
        closure.named = named;
        closure.calledClass = calledClass;
        source.code().retain();

        if (self != null && !source.isStatic()) {
            closure.self = self.retain();
        }
        PhpArray firstValues = source.code().staticVariables();
        if (firstValues != null && named) {
            source.statics(vm.heap());
        } else if (firstValues != null) {
            closure.function.adoptStatics(
                    vm.heap().duplicate(source.existingStatics() != null ? source.existingStatics() : firstValues));
        }
        return closure;
    }

    public PhpFunction function() {
        return function;
    }

    public Callback callback() {
        return new Callback(vm, function, self, calledClass, this);
    }

    /** The method that {@code $closure->__invoke()} calls. */
    public PhpFunction invokeMethod() {
        if (invokeMethod == null) {
            invokeMethod = ClosureInvocation.methodOf(vm, this);
        }
        return invokeMethod;
    }

    /** The name that is_callable() reports. */
    public String callableName() {
        return named ? function.qualifiedName() : function.name().toString();
    }

    @Builtin("private function __construct()")
    void construct() {
        throw vm.error(ObjectMessages.closureInstantiated());
    }

    @Override
    public PhpFunction findConstructor() {
        throw vm.error(ObjectMessages.closureInstantiated());
    }

    @Override
    public @Nullable PhpFunction findMethod(String name, @Nullable PhpClass scope) {
        return name.equalsIgnoreCase("__invoke") ? invokeMethod() : super.findMethod(name, scope);
    }

    @Override
    public PhpArray castToArray() {
        return ObjectCasts.inArray(vm.heap(), this);
    }

    @Builtin(
            "public static function bind(Closure $closure, ?object $newThis, object|string|null $newScope = 'static'): ?Closure")
    static @Nullable Closure bind(Closure closure, @Nullable PhpObject newThis, Value newScope) {
        return closure.bindTo(newThis, newScope);
    }

    @Builtin("public function bindTo(?object $newThis, object|string|null $newScope = 'static'): ?Closure")
    @Nullable
    Closure bindTo(@Nullable PhpObject newThis, Value newScope) {
        PhpClass scope = newScope instanceof PhpObject object ? PhpClass.of(object) : null;
        if (newScope instanceof PhpString name) {
            boolean unchanged = name.toString().equals("static");
            scope = unchanged ? function.scope() : vm.classes().load(name.toString());
            if (scope == null && !unchanged) {
                vm.report(NameMessages.classNotFoundWarning(name.toString(), ""));
                return null;
            }
        }
        return mayBind(newThis, scope)
                ? create(vm, function, named, scope, newThis != null ? PhpClass.of(newThis) : scope, newThis)
                : null;
    }

    @Builtin("public function call(object $newThis, #[TakesNames] mixed ...$args): mixed")
    Value call(Call call, PhpObject newThis, List<Value> arguments) {
        PhpClass scope = PhpClass.of(newThis);
        if (!mayBind(newThis, scope)) {
            return Tag.NULL;
        }
        // A generator outlives this call, and needs a closure of its own to keep its object and captures.
        Callback bound = function.header().isGenerator()
                ? call.hold(create(vm, function, named, scope, scope, newThis)).callback()
                : new Callback(vm, function.copy(scope, true), newThis, scope, null);
        return vm.heap().unwrap(bound.callForReference(call.frame().extraNamed, arguments.toArray(new Value[0])));
    }

    @Builtin("public static function fromCallable(callable $callback): Closure")
    static Closure fromCallable(Vm vm, Value callable) {
        Callables resolver = new Callables(vm);
        Callback callback = resolver.resolve(callable);
        if (callback == null) {
            throw vm.typeError("Failed to create closure from callable: " + resolver.problem());
        }
        return of(callback);
    }

    @Builtin("public static function getCurrent(): Closure")
    static PhpObject getCurrent(Call call) {
        if (call.frame().caller != null && call.frame().caller.closure instanceof Closure running && !running.named) {
            return running.retain();
        }
        throw call.error("Current function is not a closure");
    }

    private boolean mayBind(@Nullable PhpObject newThis, @Nullable PhpClass scope) {
        String objection = newThis != null ? objectionToObject(newThis) : objectionToNoObject();
        if (objection == null && scope != function.scope()) {
            if (scope != null && scope.isBuiltin()) {
                objection = "Cannot bind closure to scope of internal class " + scope.displayName();
            } else if (named) {
                objection = "Cannot rebind scope of closure created from "
                        + (function.scope() == null ? "function" : "method");
            }
        }
        if (objection != null) {
            vm.report(ObjectMessages.closureNotBound(objection));
        }
        return objection == null;
    }

    private @Nullable String objectionToObject(PhpObject newThis) {
        if (function.isStatic()) {
            return "Cannot bind an instance to a static closure";
        }
        boolean foreign =
                named && function.scope() != null && !PhpClass.of(newThis).isA(function.scope());
        return foreign
                ? "Cannot bind method " + function.fullName() + "() to object of class "
                        + newThis.layout().displayName()
                : null;
    }

    private @Nullable String objectionToNoObject() {
        if (named) {
            return function.scope() != null && !function.isStatic() ? "Cannot unbind $this of method" : null;
        }
        return self != null && function.header().usesThis() ? "Cannot unbind $this of closure using $this" : null;
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }

    @Override
    public PhpObject cloneState() {
        return create(vm, function, named, function.scope(), calledClass, self);
    }

    @Override
    public OptionalInt compare(Value left, Value right) {
        if (!(left == this && right instanceof Closure that)) {
            return OptionalInt.empty();
        }
        boolean same = named
                && that.named
                && self == that.self
                && calledClass == that.calledClass
                && function.fullName().equals(that.function.fullName());
        return OptionalInt.of(same ? 0 : Comparison.UNCOMPARABLE);
    }

    @Override
    public PhpArray debugInfo() {
        Heap heap = vm.heap();
        PhpArray info = heap.newArray(0);
        boolean showsOrigin = !vm.has(Behaviour.CLOSURES_HAVE_NO_PLACE);
        if (showsOrigin && named) {
            info.put(heap.intern("function"), heap.intern(function.qualifiedName()));
        } else if (showsOrigin) {
            info.put(heap.intern("name"), function.name().retain());
            info.put(heap.intern("file"), function.header().file().retain());
            info.put(heap.intern("line"), PhpInt.of(function.header().line()));
        }
        if (function.existingStatics() != null
                && function.existingStatics().entries().iterator().hasNext()) {
            info.put(heap.intern("static"), describeStatics(heap));
        }
        if (self != null) {
            info.put(heap.intern("this"), self.retain());
        }
        if (!function.header().parameters().isEmpty() && !function.isTrampoline()) {
            info.put(heap.intern("parameter"), describeParameters(heap));
        }
        return info;
    }

    private PhpArray describeStatics(Heap heap) {
        PhpArray statics = heap.newArray(0);
        for (PhpArray.Entry variable : function.existingStatics().entries()) {
            statics.put(variable.key(), variable.value().retainAsElement());
        }
        return statics;
    }

    private PhpArray describeParameters(Heap heap) {
        PhpArray described = heap.newArray(0);
        for (Parameter parameter : function.header().parameters()) {
            String need = described.count() < function.header().requiredCount() ? "<required>" : "<optional>";
            described.put(heap.intern((parameter.byRef() ? "&$" : "$") + parameter.name()), heap.newString(need));
        }
        return described;
    }

    @Override
    protected void listState(Edges edges) {
        edges.addIfSet(Edges.Kind.THIS, null, self);
        if (function != null) {
            function.listEdges(edges);
            if (edges instanceof CodeInUse used) {
                used.add(function, calledClass);
            }
        }
    }

    @Override
    protected void freeState(Heap heap) {
        if (function != null) {
            function.freeStatics(heap);
            function.code().release(heap);
            function = null;
        }
        PhpObject bound = self;
        self = null;
        heap.release(bound);
    }
}
