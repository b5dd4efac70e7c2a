package zvalbook.library.reflection;

import java.util.Collection;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Annotated;
import zvalbook.compiler.code.CodeString;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.reflection.model.Lookups;
import zvalbook.library.strings.Texts;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** The engine's {@code reflection_object}, which all of Reflection's classes share. */
abstract class ReflectorObject extends BuiltinObject {
    static final int STATE_BYTES = 40;
    static final int NAME_SLOT = 0;
    static final int CLASS_SLOT = 1;

    private static final PhpString SUBJECT = PhpString.permanent("reflected");
    private static final Set<String> READ_ONLY = Set.of("name", "class");

    /** The engine copies a function that exists only for one call, such as a closure's __invoke(). */
    private static final int FUNCTION_COPY_BYTES = 256;

    /** The struct that says which parameter, property, type or attribute it stands for. */
    final OwnedMemory reference = own(new OwnedMemory(vm.heap().allocator()));

    private final OwnedMemory functionCopy = own(new OwnedMemory(vm.heap().allocator()));

    /** The object, closure, generator or reference that it was made from. */
    final OwnedField<Value> subject = field(SUBJECT);

    private @Nullable PhpClass usedClass;
    private @Nullable PhpFunction usedFunction;

    /** A closure's code goes with its last closure, so a reflector that holds none takes a count of its own. */
    private @Nullable FunctionCode countedCode;

    ReflectorObject(Vm vm, PhpClass type) {
        super(vm, type);
        own(this::listCode, this::releaseCode);
    }

    /** An owned object of one of Reflection's classes, which has yet to be told what it reflects. */
    static <R extends ReflectorObject> R create(Vm vm, Class<R> kind) {
        return kind.cast(vm.newObject(kind.getSimpleName()));
    }

    /** An owned list of the owned values that are made from some members. */
    static <M> PhpArray listOf(Heap heap, Collection<M> members, Function<M, Value> making) {
        PhpArray list = heap.newArray(0);
        members.forEach(member -> list.append(making.apply(member)));
        return list;
    }

    /** Names the code that it points to, so that a notebook keeps that when it is declared again. Set the subject first. */
    final void useCode(@Nullable PhpClass type, @Nullable PhpFunction function) {
        boolean isUnheld =
                function != null && function.header().kind() == FunctionCode.Kind.CLOSURE && subject.isEmpty();
        FunctionCode counted = isUnheld ? function.code().retain() : null;
        releaseCode();
        countedCode = counted;
        usedClass = type;
        usedFunction = function;
    }

    /** As {@link #useCode}, for a reflector of the function itself or of one of its parameters. */
    final void useFunction(@Nullable PhpClass type, PhpFunction function, @Nullable Value closure) {
        subject.set(closure == null ? null : closure.retain());
        useCode(type, function);
        functionCopy.free();
        if (ClosureInvocation.isBodyOf(function)) {
            functionCopy.resize(FUNCTION_COPY_BYTES);
        }
    }

    private void listCode(Edges edges) {
        if (edges instanceof CodeInUse used) {
            used.add(usedClass);
            if (usedFunction != null) {
                used.add(usedFunction, null);
            }
        }
    }

    private void releaseCode() {
        FunctionCode code = countedCode;
        countedCode = null;
        if (code != null) {
            code.release(vm.heap());
        }
    }

    /** Sets {@code $name} or {@code $class} to a borrowed string. */
    final void label(int slot, PhpString name) {
        Value old = valueAt(slot);
        if (old instanceof Ref ref) {
            ref.removeTypeSource(PhpClass.of(this).propertyAt(slot));
        }
        setAt(slot, name.retain());
        vm.heap().release(old);
    }

    /** State that only the constructor sets, which a subclass may not have called. */
    final <S> S required(@Nullable S state) {
        if (state == null) {
            throw vm.error("Internal error: Failed to retrieve the reflection object");
        }
        return state;
    }

    /** For a method marked #[Unchecked], which counts its arguments only once it knows what it reflects. */
    static void expectArguments(Call call, int count) {
        if (call.argumentCount() != count) {
            throw call.error(ArgumentMessages.wrongCount(call.functionName(), "exactly", count, call.argumentCount()));
        }
    }

    /** The owned doc comment, or false. */
    final Value docCommentOf(Annotated declaration) {
        CodeString comment = declaration.docComment();
        return comment.text() == null ? Tag.FALSE : comment.string(vm.heap()).retain();
    }

    /** The owned result of a __toString(). */
    final PhpString built(String text) {
        return Texts.printed(vm.heap(), text);
    }

    /** {@code _reflection_write_property}. */
    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        PhpClass type = PhpClass.of(this);
        if (type.property(name) == null || !READ_ONLY.contains(name.toString())) {
            return super.property(name, scope);
        }
        return new PropertyAccess(vm, this, name, scope) {
            @Override
            public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
                throw Lookups.failure(vm(), "Cannot set read-only property " + type.displayName() + "::$" + name);
            }
        };
    }

    @Override
    public boolean getsTableFromCollector() {
        return true;
    }
}
