package zvalbook.library.math.decimal;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.math.Rounding;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** BcMath\Number: an immutable decimal that the arithmetic operators work on. {@link NumberMath} has the arithmetic. */
@BuiltinClass(value = """
        namespace BcMath;
        final readonly class Number implements \\Stringable {
            #[\\Virtual] public string $value;
            #[\\Virtual] public int $scale;
        }""", stateBytes = 24)
final class NumberObject extends BuiltinObject {
    static final String NAME = "BcMath\\Number";

    private static final PhpString VALUE = PhpString.permanent("value");
    private static final PhpString SCALE = PhpString.permanent("scale");
    private static final String OPERAND = "#[\\Unchecked] \\BcMath\\Number|string|int";
    private static final String AND_SCALE = "?int $scale = null): \\BcMath\\Number";
    private static final String BINARY = "(" + OPERAND + " $num, " + AND_SCALE;

    private final SharedDigits memory = own(new SharedDigits());

    /** Made when it is first asked for. */
    private final OwnedField<PhpString> text = field(VALUE);

    private ScaledNumber number = ScaledNumber.ZERO;
    private boolean isInitialized;

    NumberObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    ScaledNumber number() {
        return number;
    }

    /** Takes a number and so many bytes for its digits, which are none for a constant. */
    void initialize(ScaledNumber value, long bytes) {
        number = value;
        isInitialized = true;
        memory.allocate(vm.heap().allocator(), bytes);
    }

    @Builtin("public function __construct(string|int $num)")
    void construct(Call call, Value given) {
        requireBlank();
        try (NumberMath math = new NumberMath(call)) {
            math.store(this, math.argument(1, given));
        }
    }

    @Builtin("public function add" + BINARY)
    Value add(Call call, Value other, @Nullable Long scale) {
        return calculate(call, "+", other, scale);
    }

    @Builtin("public function sub" + BINARY)
    Value subtract(Call call, Value other, @Nullable Long scale) {
        return calculate(call, "-", other, scale);
    }

    @Builtin("public function mul" + BINARY)
    Value multiply(Call call, Value other, @Nullable Long scale) {
        return calculate(call, "*", other, scale);
    }

    @Builtin("public function div" + BINARY)
    Value divide(Call call, Value other, @Nullable Long scale) {
        return calculate(call, "/", other, scale);
    }

    @Builtin("public function mod" + BINARY)
    Value modulo(Call call, Value other, @Nullable Long scale) {
        return calculate(call, "%", other, scale);
    }

    @Builtin("public function pow(" + OPERAND + " $exponent, " + AND_SCALE)
    Value power(Call call, Value exponent, @Nullable Long scale) {
        return calculate(call, "**", exponent, scale);
    }

    private Value calculate(Call call, String operator, Value other, @Nullable Long scale) {
        try (NumberMath math = new NumberMath(call)) {
            ScaledNumber right = math.argument(1, other);
            return math.objectOf(math.calculate(number, operator, right, scaleAt(call, 2, scale)));
        }
    }

    @Builtin("public function divmod(" + OPERAND + " $num, ?int $scale = null): array")
    PhpArray divideWithRemainder(Call call, Value other, @Nullable Long scale) {
        try (NumberMath math = new NumberMath(call)) {
            return math.quotientAndRemainder(number, math.argument(1, other), scaleAt(call, 2, scale));
        }
    }

    @Builtin("public function powmod(" + OPERAND + " $exponent, " + OPERAND + " $modulus, " + AND_SCALE)
    Value modularPower(Call call, Value exponent, Value modulus, @Nullable Long scale) {
        try (NumberMath math = new NumberMath(call)) {
            return math.objectOf(math.modularPower(
                    number, math.argument(1, exponent), math.argument(2, modulus), scaleAt(call, 3, scale)));
        }
    }

    @Builtin("public function sqrt(" + AND_SCALE)
    Value squareRoot(Call call, @Nullable Long scale) {
        try (NumberMath math = new NumberMath(call)) {
            return math.objectOf(math.squareRoot(number, scaleAt(call, 1, scale)));
        }
    }

    @Builtin("public function floor(): \\BcMath\\Number")
    Value floor(Call call) {
        return rounded(call, 0, Rounding.Mode.NEGATIVE_INFINITY);
    }

    @Builtin("public function ceil(): \\BcMath\\Number")
    Value ceil(Call call) {
        return rounded(call, 0, Rounding.Mode.POSITIVE_INFINITY);
    }

    @Builtin("public function round(int $precision = 0, "
            + "#[\\NullIfOmitted] \\RoundingMode $mode = \\RoundingMode::HalfAwayFromZero)"
            + ": \\BcMath\\Number")
    Value round(Call call, long precision, @Nullable PhpObject mode) {
        if (precision == number.value().scale()) {
            return sharing(new ScaledNumber(number.value(), (int) precision));
        }
        return rounded(call, BcMath.precision(call, 1, precision), Rounding.modeOf(call, mode));
    }

    private Value rounded(Call call, long precision, Rounding.Mode mode) {
        try (NumberMath math = new NumberMath(call)) {
            return math.objectOf(math.round(number, precision, mode));
        }
    }

    @Builtin("public function compare(" + OPERAND + " $num, ?int $scale = null): int")
    long compareTo(Call call, Value other, @Nullable Long scale) {
        try (NumberMath math = new NumberMath(call)) {
            Decimal right = math.argument(1, other).value();
            int places = scale == null ? Integer.MAX_VALUE : BcMath.scale(call, 2, scale);
            return number.value().cut(places).compare(right.cut(places));
        }
    }

    private static @Nullable Integer scaleAt(Call call, int position, @Nullable Long scale) {
        return scale == null ? null : BcMath.scale(call, position, scale);
    }

    @Builtin("public function __toString(): string")
    PhpString text() {
        if (text.isEmpty()) {
            text.set(number.value().toText(vm, number.scale()));
        }
        return text.get().retain();
    }

    @Builtin("public function __serialize(): array")
    PhpArray serialize(Call call) {
        PhpArray data = call.hold(vm.heap().newArray(0));
        data.put(VALUE, text());
        return data.retain();
    }

    @Builtin("public function __unserialize(array $data): void")
    void unserialize(Call call, PhpArray data) {
        try (NumberMath math = new NumberMath(call)) {
            ScaledNumber read =
                    data.get(VALUE) instanceof PhpString given && !given.isEmpty() ? math.read(given) : null;
            if (read == null) {
                throw call.error("Exception", "Invalid serialization data for " + NAME + " object");
            }
            requireBlank();
            math.store(this, read);
        }
    }

    private void requireBlank() {
        if (isInitialized) {
            throw readOnly("modify", VALUE);
        }
    }

    private PhpThrow readOnly(String verb, PhpString name) {
        return vm.error("Cannot " + verb + " readonly property " + NAME + "::$" + name);
    }

    @Override
    public @Nullable Value operate(Value left, String operator, Value right) {
        try (NumberMath math = new NumberMath(vm)) {
            return math.operate(left, operator, right);
        }
    }

    @Override
    public OptionalInt compare(Value left, Value right) {
        try (NumberMath math = new NumberMath(vm)) {
            return OptionalInt.of(math.compare(left, right));
        }
    }

    @Override
    public boolean castToBool() {
        return !number.value().isZero();
    }

    @Override
    public PhpObject cloneState() {
        NumberObject copy = sharing(number);
        if (!text.isEmpty()) {
            copy.text.set(text.get().retain());
        }
        return copy;
    }

    /** A new object on the same digits. */
    private NumberObject sharing(ScaledNumber same) {
        NumberObject copy = (NumberObject) PhpClass.of(this).allocate();
        copy.initialize(same, 0);
        copy.memory.share(memory);
        return copy;
    }

    @Override
    public boolean hidesProperties() {
        return true;
    }

    @Override
    public PhpArray shownProperties() {
        try (ValueScope scope = new ValueScope(vm)) {
            PhpArray shown = scope.hold(vm.heap().duplicate(properties()));
            shown.put(VALUE, text());
            shown.put(SCALE, PhpInt.of(number.scale()));
            return shown.retain();
        }
    }

    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        return shownProperties();
    }

    @Override
    public PropertyAccess property(PhpString name, @Nullable PhpClass scope) {
        return name.equals(VALUE) || name.equals(SCALE) ? new NumberProperty(name, scope) : super.property(name, scope);
    }

    private final class NumberProperty extends PropertyAccess {
        private final PhpString name;

        NumberProperty(PhpString name, @Nullable PhpClass scope) {
            super(vm(), NumberObject.this, name, scope);
            this.name = name;
        }

        @Override
        public Value read(Mode mode) {
            return name.equals(VALUE) ? text() : PhpInt.of(number.scale());
        }

        @Override
        public @Nullable Indirect place(Mode mode) {
            return null;
        }

        @Override
        public @Nullable Value write(Value value, boolean strict, boolean wantsResult) {
            throw readOnly("modify", name);
        }

        @Override
        public boolean has(Test test) {
            return test != Test.NOT_EMPTY || (name.equals(VALUE) ? castToBool() : number.scale() != 0);
        }

        @Override
        public void unset() {
            throw readOnly("unset", name);
        }
    }
}
