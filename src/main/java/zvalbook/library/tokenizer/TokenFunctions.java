package zvalbook.library.tokenizer;

import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Tokens as strings and arrays. */
final class TokenFunctions {
    @BuiltinConstant
    static final int TOKEN_PARSE = 1;

    @BuiltinConstant
    static final int T_DOUBLE_COLON = TokenId.T_PAAMAYIM_NEKUDOTAYIM.getAsInt();

    private TokenFunctions() {}

    @Builtin("token_get_all(string $code, int $flags = 0): array")
    static PhpArray all(Call call, PhpString code, long flags) {
        return new TokenList(call, (lexeme, text) -> {
                    if (lexeme.id() == null) {
                        return text.retain();
                    }
                    PhpArray token = call.heap().newPackedArray(3);
                    token.push(PhpInt.of(lexeme.number()));
                    token.push(text.retain());
                    token.push(PhpInt.of(lexeme.line()));
                    return token;
                })
                .of(code, flags);
    }

    @Builtin("token_name(int $id): string")
    static String name(long number) {
        TokenId id = TokenId.numbered(number);
        return id == null ? "UNKNOWN" : id.shownName();
    }
}
