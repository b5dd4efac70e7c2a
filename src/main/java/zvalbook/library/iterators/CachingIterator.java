package zvalbook.library.iterators;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** An iterator that stays one element behind the inner one, and so knows whether another follows. */
@BuiltinClass(
        value =
                "class CachingIterator extends IteratorIterator implements ArrayAccess, Countable, Stringable {"
                        + " const int CALL_TOSTRING = 1; const int CATCH_GET_CHILD = 16; const int TOSTRING_USE_KEY = 2;"
                        + " const int TOSTRING_USE_CURRENT = 4; const int TOSTRING_USE_INNER = 8; const int FULL_CACHE = 256; }",
        stateBytes = IteratorIterator.STATE_BYTES)
class CachingIterator extends IteratorIterator {
    private static final int CALL_TOSTRING = 1;
    private static final int USE_KEY = 2;
    private static final int USE_CURRENT = 4;
    private static final int USE_INNER = 8;
    private static final int STRING_SOURCES = CALL_TOSTRING | USE_KEY | USE_CURRENT | USE_INNER;
    private static final int FULL_CACHE = 256;
    private static final int PUBLIC_FLAGS = 0xffff;
    private static final DeclaredType STRING = new DeclaredType(Type.STRING.bit(), List.of(), "string");
    private static final PhpString CACHE = PhpString.permanent("cache");
    private static final PhpString TEXT = PhpString.permanent("current string");

    long flags;

    private final OwnedField<PhpArray> cache = field(CACHE);
    private final OwnedField<PhpString> text = field(TEXT);
    private boolean isValid;

    CachingIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator, int $flags = CachingIterator::CALL_TOSTRING)")
    final void construct(Call call, PhpObject source, long newFlags) {
        checkFresh(call);
        checkFlags(call, 2, newFlags);
        flags = newFlags & PUBLIC_FLAGS;
        cache.set(vm.heap().newArray(0));
        wrap(source.retain());
    }

    private static void checkFlags(Call call, int position, long newFlags) {
        if (Long.bitCount(newFlags & STRING_SOURCES) > 1) {
            throw call.valueError(
                    position,
                    "must contain only one of CachingIterator::CALL_TOSTRING, CachingIterator::TOSTRING_USE_KEY,"
                            + " CachingIterator::TOSTRING_USE_CURRENT, or CachingIterator::TOSTRING_USE_INNER");
        }
    }

    @Builtin("#[Tentative] public function rewind(): void")
    final void rewindAndReadAhead() {
        checkConstructed();
        restart();
        emptyCache();
        readAhead();
    }

    @Builtin("#[Tentative] public function valid(): bool")
    final boolean isAtElement() {
        checkConstructed();
        return isValid;
    }

    @Builtin("#[Tentative] public function next(): void")
    final void readAhead() {
        isValid = false;
        if (!fetchIfValid()) {
            return;
        }
        isValid = true;
        if ((flags & FULL_CACHE) != 0) {
            Value key = Conversion.toArrayKey(vm, elementKey().deref());
            if (key == null) {
                throw vm.typeError("Cannot access offset of type "
                        + TypeNames.given(elementKey().deref()) + " on array");
            }
            writableCache().put(key, element().deref().retain());
        }
        fetchChildren();
        if ((flags & (USE_INNER | CALL_TOSTRING)) != 0) {
            text.set(textOf((flags & USE_INNER) != 0 ? inner() : element()));
        }
        stepKeepingElement();
    }

    void fetchChildren() {}

    /** The value is held, since its __toString() may move the iterator. */
    private PhpString textOf(@Nullable Value value) {
        try (ValueScope scope = new ValueScope(vm)) {
            return value == null
                    ? PhpString.EMPTY
                    : Conversion.toString(vm, scope.hold(value.deref().retain()));
        }
    }

    @Override
    void forget() {
        super.forget();
        text.set(null);
    }

    @Builtin("#[Tentative] public function hasNext(): bool")
    final boolean hasNext() {
        return innerIsValid();
    }

    @Builtin("public function __toString(): string")
    final PhpString asText() {
        require(STRING_SOURCES, "does not fetch string value");
        if ((flags & (USE_KEY | USE_CURRENT)) != 0) {
            return textOf((flags & USE_KEY) != 0 ? elementKey() : element());
        }
        return text.isEmpty() ? PhpString.EMPTY : text.get().retain();
    }

    private void require(int anyOf, String complaint) {
        checkConstructed();
        if ((flags & anyOf) == 0) {
            throw vm.error(
                    "BadMethodCallException",
                    layout().displayName() + " " + complaint + " (see CachingIterator::__construct)");
        }
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    final long getFlags() {
        checkConstructed();
        return flags;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    final void setFlags(Call call, long newFlags) {
        checkConstructed();
        checkFlags(call, 1, newFlags);
        long dropped = flags & ~newFlags;
        if ((dropped & (CALL_TOSTRING | USE_INNER)) != 0) {
            throw vm.error(
                    "InvalidArgumentException",
                    "Unsetting flag " + ((dropped & CALL_TOSTRING) != 0 ? "CALL_TO_STRING" : "TOSTRING_USE_INNER")
                            + " is not possible");
        }
        if ((newFlags & ~flags & FULL_CACHE) != 0) {
            emptyCache();
        }
        flags = newFlags & PUBLIC_FLAGS;
    }

    @Builtin("#[Tentative] public function offsetGet($key): mixed")
    final Value offsetGet(Call call, Value unusedKey) {
        Value name = call.argumentAs(1, STRING);
        Value found = fullCache().get(Conversion.toArrayKey(vm, name));
        if (found == null) {
            vm.warning("Undefined array key \"" + PhpString.beforeNul(name.toString()) + "\"");
        }
        return found == null ? Tag.NULL : found.deref().retain();
    }

    @Builtin("#[Tentative] public function offsetSet($key, mixed $value): void")
    final void offsetSet(Call call, Value unusedKey, Value value) {
        Value offset = offsetOf(call);
        writableCache().put(offset, value.retain());
    }

    @Builtin("#[Tentative] public function offsetUnset($key): void")
    final void offsetUnset(Call call, Value unusedKey) {
        Value offset = offsetOf(call);
        writableCache().remove(offset);
    }

    @Builtin("#[Tentative] public function offsetExists($key): bool")
    final boolean offsetExists(Call call, Value unusedKey) {
        Value offset = offsetOf(call);
        return cache.get().get(offset) != null;
    }

    private Value offsetOf(Call call) {
        Value name = call.argumentAs(1, STRING);
        fullCache();
        return Conversion.toArrayKey(vm, name);
    }

    @Builtin("#[Tentative] public function getCache(): array")
    final PhpArray getCache() {
        return fullCache().retain();
    }

    @Builtin("#[Tentative] public function count(): int")
    final long count() {
        return fullCache().count();
    }

    private PhpArray fullCache() {
        require(FULL_CACHE, "does not use a full cache");
        return cache.get();
    }

    private PhpArray writableCache() {
        cache.exchange(vm.heap().separate(cache.get()));
        return cache.get();
    }

    private void emptyCache() {
        while (!cache.get().isEmpty()) {
            PhpArray table = writableCache();
            for (int at = table.firstFrom(0); at != PhpArray.NONE && !table.isShared(); at = table.firstFrom(at + 1)) {
                table.removeAt(at);
            }
        }
    }

    @Override
    protected final void listPlainState(Edges edges) {
        super.listPlainState(edges);
        edges.addState(flags);
        edges.addState(isValid);
    }
}
