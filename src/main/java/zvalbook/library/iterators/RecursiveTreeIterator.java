package zvalbook.library.iterators;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Draws a tree in text. Each level is a RecursiveCachingIterator, which knows whether its element is the last. */
@BuiltinClass(
        value = "class RecursiveTreeIterator extends RecursiveIteratorIterator { const int BYPASS_CURRENT = 4;"
                + " const int BYPASS_KEY = 8; const int PREFIX_LEFT = 0; const int PREFIX_MID_HAS_NEXT = 1;"
                + " const int PREFIX_MID_LAST = 2; const int PREFIX_END_HAS_NEXT = 3; const int PREFIX_END_LAST = 4;"
                + " const int PREFIX_RIGHT = 5; }",
        stateBytes = RecursiveIteratorIterator.STATE_BYTES)
final class RecursiveTreeIterator extends RecursiveIteratorIterator {
    private static final int BYPASS_CURRENT = 4;
    private static final int BYPASS_KEY = 8;
    private static final int LEFT = 0;
    private static final int MID_HAS_NEXT = 1;
    private static final int MID_LAST = 2;
    private static final int END_HAS_NEXT = 3;
    private static final int END_LAST = 4;
    private static final int RIGHT = 5;
    private static final PhpString PREFIX = PhpString.permanent("prefix");
    private static final PhpString POSTFIX = PhpString.permanent("postfix");
    private static final PhpString ARRAY = PhpString.permanent("Array");

    private final List<OwnedField<PhpString>> prefixes = new ArrayList<>();
    private final OwnedField<PhpString> postfix = field(POSTFIX);
    private long flags;

    RecursiveTreeIterator(Vm vm, PhpClass type) {
        super(vm, type);
        postfix.set(PhpString.EMPTY);
        for (String part : List.of("", "| ", "  ", "|-", "\\-", "")) {
            OwnedField<PhpString> prefix = field(PREFIX);
            prefixes.add(prefix);
            prefix.set(part.isEmpty() ? PhpString.EMPTY : vm.heap().newString(part));
        }
    }

    @Builtin("public function __construct(#[Unchecked] RecursiveIterator|IteratorAggregate $iterator, "
            + "int $flags = RecursiveTreeIterator::BYPASS_KEY, int $cachingIteratorFlags = CachingIterator::CATCH_GET_CHILD, "
            + "int $mode = RecursiveTreeIterator::SELF_FIRST)")
    void constructTree(Call call, Value argument, long newFlags, long cachingFlags, long mode) {
        PhpObject root;
        try (ValueScope scope = call.scope()) {
            root = RecursiveCachingIterator.around(vm, scope.holdAsVariable(rootOf(call, argument)), cachingFlags);
        }
        flags = newFlags;
        start(root, mode, newFlags);
    }

    @Builtin("#[Tentative] public function key(): mixed")
    Value drawnKey(Call call) {
        Value key = call.hold(key());
        return (flags & BYPASS_KEY) != 0 ? key.retain() : decorate(call.hold(Conversion.toString(vm, key)));
    }

    @Builtin("#[Tentative] public function current(): mixed")
    Value drawnElement(Call call) {
        return (flags & BYPASS_CURRENT) != 0 ? current() : decorate(call.hold(getEntry(call)));
    }

    private PhpString decorate(PhpString entry) {
        try (ValueScope scope = new ValueScope(vm)) {
            return vm.heap().newString(scope.hold(getPrefix()).toString() + entry + postfix.get());
        }
    }

    @Builtin("#[Tentative] public function getPrefix(): string")
    PhpString getPrefix() {
        StringBuilder drawn = new StringBuilder().append(prefixes.get(LEFT).get());
        for (int depth = 0; depth <= levels.depth(); depth++) {
            boolean hasNext = InnerCalls.ask(vm, levels.at(depth).iterator, "hasnext");
            int part =
                    depth < levels.depth() ? (hasNext ? MID_HAS_NEXT : MID_LAST) : (hasNext ? END_HAS_NEXT : END_LAST);
            drawn.append(prefixes.get(part).get());
        }
        try (TextBuffer text = TextBuffer.builder(vm)) {
            return text.append(drawn.toString())
                    .append(prefixes.get(RIGHT).get())
                    .toBlock();
        }
    }

    @Builtin("#[Tentative] public function setPostfix(string $postfix): void")
    void setPostfix(PhpString text) {
        postfix.set(text.retain());
    }

    @Builtin("#[Tentative] public function setPrefixPart(int $part, string $value): void")
    void setPrefixPart(Call call, long part, PhpString text) {
        if (part < LEFT || part > RIGHT) {
            throw call.valueError(1, "must be a RecursiveTreeIterator::PREFIX_* constant");
        }
        prefixes.get((int) part).set(text.retain());
    }

    @Builtin("#[Tentative] public function getEntry(): string")
    PhpString getEntry(Call call) {
        Value element = call.hold(current());
        return element instanceof PhpArray ? ARRAY : Conversion.toString(vm, element);
    }

    @Builtin("#[Tentative] public function getPostfix(): string")
    PhpString getPostfix() {
        levels.deepest();
        return postfix.get().retain();
    }

    /** A foreach calls its methods, which draw. */
    @Override
    public @Nullable ObjectIterator iterator(boolean byRef) {
        return null;
    }

    @Override
    protected void listPlainState(Edges edges) {
        super.listPlainState(edges);
        edges.addState(flags);
    }
}
