package zvalbook.library.tokenizer;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** PhpToken: an ordinary object, whose methods go straight to the slots of its four properties. */
@BuiltinClass("""
        class PhpToken implements Stringable {
            public int $id;
            public string $text;
            public int $line;
            public int $pos;
        }""")
final class TokenClass {
    private static final int ID = 0;
    private static final int TEXT = 1;
    private static final int LINE = 2;
    private static final int POSITION = 3;

    private TokenClass() {}

    @Builtin("public static function tokenize(string $code, int $flags = 0): array")
    static PhpArray tokenize(Call call, PhpString code, long flags) {
        PhpClass type = call.frame().calledClass;
        if (type.declaration().modifiers().has(Modifiers.ABSTRACT)) {
            throw call.vm().error("Cannot instantiate abstract class " + type.displayName());
        }
        return new TokenList(call, (lexeme, text) -> {
                    PhpObject token = type.instantiate();
                    fill(call, token, lexeme.number(), text, lexeme.line(), lexeme.offset());
                    return token;
                })
                .of(code, flags);
    }

    @Builtin("final public function __construct(int $id, string $text, int $line = -1, int $pos = -1)")
    static void construct(Call call, long id, PhpString text, long line, long position) {
        fill(call, call.self(), id, text, line, position);
    }

    @Builtin("public function is($kind): bool")
    static boolean is(Call call, Value kind) {
        if (!(kind instanceof PhpArray kinds)) {
            return matches(call, kind, "must be of type string|int|array");
        }
        for (PhpArray.Entry entry : kinds.entries()) {
            if (matches(call, entry.value().deref(), "must only have elements of type string|int")) {
                return true;
            }
        }
        return false;
    }

    @Builtin("public function isIgnorable(): bool")
    static boolean isIgnorable(Call call) {
        TokenId id = TokenId.numbered(number(call));
        return id != null && id.isIgnorable();
    }

    @Builtin("public function getTokenName(): ?string")
    static @Nullable PhpString tokenName(Call call) {
        long number = number(call);
        if (number < 256) {
            return PhpString.ofByte((int) number & 0xff);
        }
        TokenId id = TokenId.numbered(number);
        return id == null ? null : call.heap().newString(id.shownName());
    }

    @Builtin("public function __toString(): string")
    static Value text(Call call) {
        return read(call, TEXT, "text").retain();
    }

    private static boolean matches(Call call, Value kind, String complaint) {
        if (kind instanceof PhpInt wanted) {
            return wanted.value() == number(call);
        }
        if (kind instanceof PhpString) {
            return kind.equals(read(call, TEXT, "text"));
        }
        throw call.typeError(1, complaint + ", " + TypeNames.given(kind).value() + " given");
    }

    private static long number(Call call) {
        return ((PhpInt) read(call, ID, "id")).value();
    }

    private static Value read(Call call, int slot, String name) {
        Value value = call.self().valueAt(slot);
        if (value == null) {
            throw call.vm().error("Typed property PhpToken::$" + name + " must not be accessed before initialization");
        }
        return value.deref();
    }

    private static void fill(Call call, PhpObject token, long id, PhpString text, long line, long position) {
        write(call, token, ID, PhpInt.of(id));
        write(call, token, TEXT, text.retain());
        write(call, token, LINE, PhpInt.of(line));
        write(call, token, POSITION, PhpInt.of(position));
    }

    private static void write(Call call, PhpObject token, int slot, Value owned) {
        Value old = token.valueAt(slot);
        if (old instanceof Ref ref) {
            call.assign(ref, owned);
        } else {
            token.setAt(slot, owned);
            call.heap().release(old);
        }
    }
}
