package zvalbook.library.tokenizer;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.vm.runtime.bind.BuiltinConstant;

/** PHP's named tokens in the order of their numbers, each with our lexer's kind. Any other token's number is its byte. */
@BuiltinConstant
enum TokenId implements IntSupplier {
    T_LNUMBER(TokenKind.INTEGER),
    T_DNUMBER(TokenKind.FLOAT),
    T_STRING(TokenKind.IDENTIFIER),
    T_NAME_FULLY_QUALIFIED(TokenKind.FULLY_QUALIFIED_NAME),
    T_NAME_RELATIVE(TokenKind.RELATIVE_NAME),
    T_NAME_QUALIFIED(TokenKind.QUALIFIED_NAME),
    T_VARIABLE(TokenKind.VARIABLE),
    T_INLINE_HTML(TokenKind.INLINE_HTML),
    T_ENCAPSED_AND_WHITESPACE(TokenKind.STRING_CONTENT),
    T_CONSTANT_ENCAPSED_STRING(TokenKind.QUOTED_STRING),
    T_STRING_VARNAME(TokenKind.STRING_VARIABLE_NAME),
    T_NUM_STRING(TokenKind.STRING_OFFSET_NUMBER),
    T_INCLUDE(TokenKind.INCLUDE),
    T_INCLUDE_ONCE(TokenKind.INCLUDE_ONCE),
    T_EVAL(TokenKind.EVAL),
    T_REQUIRE(TokenKind.REQUIRE),
    T_REQUIRE_ONCE(TokenKind.REQUIRE_ONCE),
    T_LOGICAL_OR(TokenKind.OR),
    T_LOGICAL_XOR(TokenKind.XOR),
    T_LOGICAL_AND(TokenKind.AND),
    T_PRINT(TokenKind.PRINT),
    T_YIELD(TokenKind.YIELD),
    T_YIELD_FROM(TokenKind.YIELD_FROM),
    T_INSTANCEOF(TokenKind.INSTANCEOF),
    T_NEW(TokenKind.NEW),
    T_CLONE(TokenKind.CLONE),
    T_EXIT(TokenKind.EXIT),
    T_IF(TokenKind.IF),
    T_ELSEIF(TokenKind.ELSEIF),
    T_ELSE(TokenKind.ELSE),
    T_ENDIF(TokenKind.ENDIF),
    T_ECHO(TokenKind.ECHO),
    T_DO(TokenKind.DO),
    T_WHILE(TokenKind.WHILE),
    T_ENDWHILE(TokenKind.ENDWHILE),
    T_FOR(TokenKind.FOR),
    T_ENDFOR(TokenKind.ENDFOR),
    T_FOREACH(TokenKind.FOREACH),
    T_ENDFOREACH(TokenKind.ENDFOREACH),
    T_DECLARE(TokenKind.DECLARE),
    T_ENDDECLARE(TokenKind.ENDDECLARE),
    T_AS(TokenKind.AS),
    T_SWITCH(TokenKind.SWITCH),
    T_ENDSWITCH(TokenKind.ENDSWITCH),
    T_CASE(TokenKind.CASE),
    T_DEFAULT(TokenKind.DEFAULT),
    T_MATCH(TokenKind.MATCH),
    T_BREAK(TokenKind.BREAK),
    T_CONTINUE(TokenKind.CONTINUE),
    T_GOTO(TokenKind.GOTO),
    T_FUNCTION(TokenKind.FUNCTION),
    T_FN(TokenKind.FN),
    T_CONST(TokenKind.CONST),
    T_RETURN(TokenKind.RETURN),
    T_TRY(TokenKind.TRY),
    T_CATCH(TokenKind.CATCH),
    T_FINALLY(TokenKind.FINALLY),
    T_THROW(TokenKind.THROW),
    T_USE(TokenKind.USE),
    T_INSTEADOF(TokenKind.INSTEADOF),
    T_GLOBAL(TokenKind.GLOBAL),
    T_STATIC(TokenKind.STATIC),
    T_ABSTRACT(TokenKind.ABSTRACT),
    T_FINAL(TokenKind.FINAL),
    T_PRIVATE(TokenKind.PRIVATE),
    T_PROTECTED(TokenKind.PROTECTED),
    T_PUBLIC(TokenKind.PUBLIC),
    T_PRIVATE_SET(TokenKind.PRIVATE_SET),
    T_PROTECTED_SET(TokenKind.PROTECTED_SET),
    T_PUBLIC_SET(TokenKind.PUBLIC_SET),
    T_READONLY(TokenKind.READONLY),
    T_VAR(TokenKind.VAR),
    T_UNSET(TokenKind.UNSET),
    T_ISSET(TokenKind.ISSET),
    T_EMPTY(TokenKind.EMPTY),
    T_HALT_COMPILER(TokenKind.HALT_COMPILER),
    T_CLASS(TokenKind.CLASS),
    T_TRAIT(TokenKind.TRAIT),
    T_INTERFACE(TokenKind.INTERFACE),
    T_ENUM(TokenKind.ENUM),
    T_EXTENDS(TokenKind.EXTENDS),
    T_IMPLEMENTS(TokenKind.IMPLEMENTS),
    T_NAMESPACE(TokenKind.NAMESPACE),
    T_LIST(TokenKind.LIST),
    T_ARRAY(TokenKind.ARRAY),
    T_CALLABLE(TokenKind.CALLABLE),
    T_LINE(TokenKind.MAGIC_LINE),
    T_FILE(TokenKind.MAGIC_FILE),
    T_DIR(TokenKind.MAGIC_DIR),
    T_CLASS_C(TokenKind.MAGIC_CLASS),
    T_TRAIT_C(TokenKind.MAGIC_TRAIT),
    T_METHOD_C(TokenKind.MAGIC_METHOD),
    T_FUNC_C(TokenKind.MAGIC_FUNCTION),
    T_PROPERTY_C(TokenKind.MAGIC_PROPERTY),
    T_NS_C(TokenKind.MAGIC_NAMESPACE),
    T_ATTRIBUTE(TokenKind.ATTRIBUTE),
    T_PLUS_EQUAL(TokenKind.PLUS_ASSIGN),
    T_MINUS_EQUAL(TokenKind.MINUS_ASSIGN),
    T_MUL_EQUAL(TokenKind.STAR_ASSIGN),
    T_DIV_EQUAL(TokenKind.SLASH_ASSIGN),
    T_CONCAT_EQUAL(TokenKind.DOT_ASSIGN),
    T_MOD_EQUAL(TokenKind.PERCENT_ASSIGN),
    T_AND_EQUAL(TokenKind.AMPERSAND_ASSIGN),
    T_OR_EQUAL(TokenKind.BAR_ASSIGN),
    T_XOR_EQUAL(TokenKind.CARET_ASSIGN),
    T_SL_EQUAL(TokenKind.SHIFT_LEFT_ASSIGN),
    T_SR_EQUAL(TokenKind.SHIFT_RIGHT_ASSIGN),
    T_COALESCE_EQUAL(TokenKind.COALESCE_ASSIGN),
    T_BOOLEAN_OR(TokenKind.BOOLEAN_OR),
    T_BOOLEAN_AND(TokenKind.BOOLEAN_AND),
    T_IS_EQUAL(TokenKind.EQUAL),
    T_IS_NOT_EQUAL(TokenKind.NOT_EQUAL),
    T_IS_IDENTICAL(TokenKind.IDENTICAL),
    T_IS_NOT_IDENTICAL(TokenKind.NOT_IDENTICAL),
    T_IS_SMALLER_OR_EQUAL(TokenKind.SMALLER_OR_EQUAL),
    T_IS_GREATER_OR_EQUAL(TokenKind.GREATER_OR_EQUAL),
    T_SPACESHIP(TokenKind.SPACESHIP),
    T_SL(TokenKind.SHIFT_LEFT),
    T_SR(TokenKind.SHIFT_RIGHT),
    T_INC(TokenKind.INCREMENT),
    T_DEC(TokenKind.DECREMENT),
    T_INT_CAST(TokenKind.INT_CAST),
    T_DOUBLE_CAST(TokenKind.FLOAT_CAST),
    T_STRING_CAST(TokenKind.STRING_CAST),
    T_ARRAY_CAST(TokenKind.ARRAY_CAST),
    T_OBJECT_CAST(TokenKind.OBJECT_CAST),
    T_BOOL_CAST(TokenKind.BOOL_CAST),
    T_UNSET_CAST(TokenKind.UNSET_CAST),
    T_VOID_CAST(TokenKind.VOID_CAST),
    T_OBJECT_OPERATOR(TokenKind.ARROW),
    T_NULLSAFE_OBJECT_OPERATOR(TokenKind.NULLSAFE_ARROW),
    T_DOUBLE_ARROW(TokenKind.DOUBLE_ARROW),
    T_COMMENT(TokenKind.COMMENT),
    T_DOC_COMMENT(TokenKind.DOC_COMMENT),
    T_OPEN_TAG(null),
    T_OPEN_TAG_WITH_ECHO(null),
    T_CLOSE_TAG(null),
    T_WHITESPACE(null),
    T_START_HEREDOC(TokenKind.HEREDOC_START),
    T_END_HEREDOC(TokenKind.HEREDOC_END),
    T_DOLLAR_OPEN_CURLY_BRACES(TokenKind.DOLLAR_BRACE),
    T_CURLY_OPEN(TokenKind.BRACE_BEFORE_DOLLAR),
    T_PAAMAYIM_NEKUDOTAYIM(TokenKind.DOUBLE_COLON),
    T_NS_SEPARATOR(TokenKind.BACKSLASH),
    T_ELLIPSIS(TokenKind.ELLIPSIS),
    T_COALESCE(TokenKind.COALESCE),
    T_POW(TokenKind.POWER),
    T_POW_EQUAL(TokenKind.POWER_ASSIGN),
    T_PIPE(TokenKind.PIPE),
    T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG(TokenKind.AMPERSAND_BEFORE_VARIABLE),
    T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG(TokenKind.AMPERSAND),
    T_BAD_CHARACTER(TokenKind.BAD_CHARACTER);

    private static final int FIRST = 260;
    private static final TokenId[] ALL = values();
    private static final Map<TokenKind, TokenId> BY_KIND = new EnumMap<>(TokenKind.class);

    static {
        for (TokenId id : ALL) {
            if (id.kind != null) {
                BY_KIND.put(id.kind, id);
            }
        }
    }

    /** Null for what our lexer skips, or gives the kind of the token that it acts as. */
    private final @Nullable TokenKind kind;

    TokenId(@Nullable TokenKind kind) {
        this.kind = kind;
    }

    static @Nullable TokenId of(TokenKind kind) {
        return BY_KIND.get(kind);
    }

    static @Nullable TokenId numbered(long number) {
        return number >= FIRST && number < FIRST + ALL.length ? ALL[(int) number - FIRST] : null;
    }

    @Override
    public int getAsInt() {
        return FIRST + ordinal();
    }

    /** What token_name() says. */
    String shownName() {
        return this == T_PAAMAYIM_NEKUDOTAYIM ? "T_DOUBLE_COLON" : name();
    }

    boolean isIgnorable() {
        return this == T_WHITESPACE || this == T_COMMENT || this == T_DOC_COMMENT || this == T_OPEN_TAG;
    }
}
