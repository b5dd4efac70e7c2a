package zvalbook.library.iterators;

import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.regex.PatternUses;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;

/** A filter that applies a pattern to each element or key, and may put the outcome in its place. */
@BuiltinClass(
        value = "class RegexIterator extends FilterIterator { const int USE_KEY = 1; const int INVERT_MATCH = 2;"
                + " const int MATCH = 0; const int GET_MATCH = 1; const int ALL_MATCHES = 2; const int SPLIT = 3;"
                + " const int REPLACE = 4; public ?string $replacement = null; }",
        stateBytes = IteratorIterator.STATE_BYTES)
final class RegexIterator extends FilterIterator {
    private enum Mode {
        MATCH,
        GET_MATCH,
        ALL_MATCHES,
        SPLIT,
        REPLACE
    }

    private static final int USE_KEY = 1;
    private static final int INVERT_MATCH = 2;
    private static final PhpString PATTERN = PhpString.permanent("pattern");
    private static final PhpString REPLACEMENT = PhpString.permanent("replacement");

    private final OwnedField<PhpString> pattern = field(PATTERN);
    private Mode mode = Mode.MATCH;
    private long flags;
    private long pregFlags;

    RegexIterator(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(Iterator $iterator, string $pattern, int $mode = RegexIterator::MATCH,"
            + " int $flags = 0, int $pregFlags = 0)")
    void constructWith(Call call, PhpObject source, PhpString text, long newMode, long newFlags, long newPregFlags) {
        checkFresh(call);
        mode = modeOf(call, 3, newMode);
        PatternUses.compile(call, text, "InvalidArgumentException");
        flags = newFlags;
        pregFlags = newPregFlags;
        pattern.set(text.retain());
        wrap(source.retain());
    }

    private static Mode modeOf(Call call, int position, long constant) {
        if (constant < 0 || constant >= Mode.values().length) {
            throw call.valueError(
                    position,
                    "must be RegexIterator::MATCH, RegexIterator::GET_MATCH, RegexIterator::ALL_MATCHES,"
                            + " RegexIterator::SPLIT, or RegexIterator::REPLACE");
        }
        return Mode.values()[(int) constant];
    }

    @Builtin("#[Tentative] public function accept(): bool")
    boolean accept(Call call) {
        boolean usesKey = (flags & USE_KEY) != 0;
        if (!valid() || (!usesKey && element() instanceof PhpArray)) {
            return false;
        }
        Value tested = call.hold(usesKey ? key() : current());
        PhpString subject = call.hold(Conversion.toString(vm, tested));
        vm.pending().check();
        return apply(call, subject, usesKey) == ((flags & INVERT_MATCH) == 0);
    }

    private boolean apply(Call call, PhpString subject, boolean isKey) {
        return switch (mode) {
            case MATCH -> PatternUses.match(call, pattern.get(), subject, null, 0, false) > 0;
            case GET_MATCH, ALL_MATCHES -> {
                Ref groups = call.hold(vm.heap().newRef(Tag.NULL));
                long count =
                        PatternUses.match(call, pattern.get(), subject, groups, pregFlags, mode == Mode.ALL_MATCHES);
                setElement(groups.get().retain());
                yield count > 0;
            }
            case SPLIT -> {
                setElement(PatternUses.split(call, pattern.get(), subject, pregFlags));
                yield element() instanceof PhpArray pieces && pieces.count() > 1;
            }
            case REPLACE -> {
                Value replacement =
                        call.hold(property(REPLACEMENT, PhpClass.of(this)).read(PropertyAccess.Mode.QUIET));
                Ref count = call.hold(vm.heap().newRef(Tag.NULL));
                Value result = PatternUses.replace(
                        call, pattern.get(), call.hold(Conversion.toString(vm, replacement)), subject, count);
                if (isKey) {
                    setElementKey(result);
                } else {
                    setElement(result);
                }
                yield Conversion.toBool(count.get());
            }
        };
    }

    @Builtin("#[Tentative] public function getMode(): int")
    long getMode() {
        checkConstructed();
        return mode.ordinal();
    }

    @Builtin("#[Tentative] public function setMode(int $mode): void")
    void setMode(Call call, long newMode) {
        Mode chosen = modeOf(call, 1, newMode);
        checkConstructed();
        mode = chosen;
    }

    @Builtin("#[Tentative] public function getFlags(): int")
    long getFlags() {
        checkConstructed();
        return flags;
    }

    @Builtin("#[Tentative] public function setFlags(int $flags): void")
    void setFlags(long newFlags) {
        checkConstructed();
        flags = newFlags;
    }

    @Builtin("#[Tentative] public function getPregFlags(): int")
    long getPregFlags() {
        checkConstructed();
        return pregFlags;
    }

    @Builtin("#[Tentative] public function setPregFlags(int $pregFlags): void")
    void setPregFlags(long newPregFlags) {
        checkConstructed();
        pregFlags = newPregFlags;
    }

    @Builtin("#[Tentative] public function getRegex(): string")
    PhpString getRegex() {
        checkConstructed();
        return pattern.get().retain();
    }

    @Override
    protected void listPlainState(Edges edges) {
        super.listPlainState(edges);
        edges.addState(mode.ordinal());
        edges.addState(flags);
        edges.addState(pregFlags);
    }
}
