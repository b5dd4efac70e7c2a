package zvalbook.syntax.lex;

/** The kinds of token, each with the words that PHP's error messages use for it. */
public enum TokenKind {
    END("end of file", Form.VARYING),
    INTEGER("integer", Form.VARYING),
    FLOAT("floating-point number", Form.VARYING),
    IDENTIFIER("identifier", Form.VARYING),
    QUALIFIED_NAME("namespaced name", Form.VARYING),
    FULLY_QUALIFIED_NAME("fully qualified name", Form.VARYING),
    RELATIVE_NAME("namespace-relative name", Form.VARYING),
    VARIABLE("variable", Form.VARYING),
    INLINE_HTML("T_INLINE_HTML", Form.VARYING),
    QUOTED_STRING("quoted string", Form.VARYING),
    STRING_CONTENT("string content", Form.VARYING),
    STRING_VARIABLE_NAME("variable name", Form.VARYING),
    STRING_OFFSET_NUMBER("number", Form.VARYING),
    HEREDOC_START("heredoc start", Form.VARYING),
    HEREDOC_END("heredoc end", Form.VARYING),
    COMMENT("comment", Form.VARYING),
    DOC_COMMENT("doc comment", Form.VARYING),
    BAD_CHARACTER("invalid character", Form.VARYING),

    ABSTRACT("abstract", Form.KEYWORD),
    AND("and", Form.KEYWORD),
    ARRAY("array", Form.KEYWORD),
    AS("as", Form.KEYWORD),
    BREAK("break", Form.KEYWORD),
    CALLABLE("callable", Form.KEYWORD),
    CASE("case", Form.KEYWORD),
    CATCH("catch", Form.KEYWORD),
    CLASS("class", Form.KEYWORD),
    CLONE("clone", Form.KEYWORD),
    CONST("const", Form.KEYWORD),
    CONTINUE("continue", Form.KEYWORD),
    DECLARE("declare", Form.KEYWORD),
    DEFAULT("default", Form.KEYWORD),
    DO("do", Form.KEYWORD),
    ECHO("echo", Form.KEYWORD),
    ELSE("else", Form.KEYWORD),
    ELSEIF("elseif", Form.KEYWORD),
    EMPTY("empty", Form.KEYWORD),
    ENDDECLARE("enddeclare", Form.KEYWORD),
    ENDFOR("endfor", Form.KEYWORD),
    ENDFOREACH("endforeach", Form.KEYWORD),
    ENDIF("endif", Form.KEYWORD),
    ENDSWITCH("endswitch", Form.KEYWORD),
    ENDWHILE("endwhile", Form.KEYWORD),
    ENUM("enum", Form.KEYWORD),
    EVAL("eval", Form.KEYWORD),
    EXIT("exit", Form.KEYWORD),
    EXTENDS("extends", Form.KEYWORD),
    FINAL("final", Form.KEYWORD),
    FINALLY("finally", Form.KEYWORD),
    FN("fn", Form.KEYWORD),
    FOR("for", Form.KEYWORD),
    FOREACH("foreach", Form.KEYWORD),
    FUNCTION("function", Form.KEYWORD),
    GLOBAL("global", Form.KEYWORD),
    GOTO("goto", Form.KEYWORD),
    IF("if", Form.KEYWORD),
    IMPLEMENTS("implements", Form.KEYWORD),
    INCLUDE("include", Form.KEYWORD),
    INCLUDE_ONCE("include_once", Form.KEYWORD),
    INSTANCEOF("instanceof", Form.KEYWORD),
    INSTEADOF("insteadof", Form.KEYWORD),
    INTERFACE("interface", Form.KEYWORD),
    ISSET("isset", Form.KEYWORD),
    LIST("list", Form.KEYWORD),
    MATCH("match", Form.KEYWORD),
    NAMESPACE("namespace", Form.KEYWORD),
    NEW("new", Form.KEYWORD),
    OR("or", Form.KEYWORD),
    PRINT("print", Form.KEYWORD),
    PRIVATE("private", Form.KEYWORD),
    PROTECTED("protected", Form.KEYWORD),
    PUBLIC("public", Form.KEYWORD),
    READONLY("readonly", Form.KEYWORD),
    REQUIRE("require", Form.KEYWORD),
    REQUIRE_ONCE("require_once", Form.KEYWORD),
    RETURN("return", Form.KEYWORD),
    STATIC("static", Form.KEYWORD),
    SWITCH("switch", Form.KEYWORD),
    THROW("throw", Form.KEYWORD),
    TRAIT("trait", Form.KEYWORD),
    TRY("try", Form.KEYWORD),
    UNSET("unset", Form.KEYWORD),
    USE("use", Form.KEYWORD),
    VAR("var", Form.KEYWORD),
    WHILE("while", Form.KEYWORD),
    XOR("xor", Form.KEYWORD),
    YIELD("yield", Form.KEYWORD),
    HALT_COMPILER("__halt_compiler", Form.KEYWORD),
    MAGIC_LINE("__LINE__", Form.KEYWORD),
    MAGIC_FILE("__FILE__", Form.KEYWORD),
    MAGIC_DIR("__DIR__", Form.KEYWORD),
    MAGIC_CLASS("__CLASS__", Form.KEYWORD),
    MAGIC_TRAIT("__TRAIT__", Form.KEYWORD),
    MAGIC_METHOD("__METHOD__", Form.KEYWORD),
    MAGIC_FUNCTION("__FUNCTION__", Form.KEYWORD),
    MAGIC_PROPERTY("__PROPERTY__", Form.KEYWORD),
    MAGIC_NAMESPACE("__NAMESPACE__", Form.KEYWORD),

    SEMICOLON(";", Form.SYMBOL),
    COMMA(",", Form.SYMBOL),
    COLON(":", Form.SYMBOL),
    DOUBLE_COLON("::", Form.SYMBOL),
    OPEN_PAREN("(", Form.SYMBOL),
    CLOSE_PAREN(")", Form.SYMBOL),
    OPEN_BRACKET("[", Form.SYMBOL),
    CLOSE_BRACKET("]", Form.SYMBOL),
    OPEN_BRACE("{", Form.SYMBOL),
    CLOSE_BRACE("}", Form.SYMBOL),
    ATTRIBUTE("#[", Form.SYMBOL),
    ARROW("->", Form.SYMBOL),
    NULLSAFE_ARROW("?->", Form.SYMBOL),
    DOUBLE_ARROW("=>", Form.SYMBOL),
    ELLIPSIS("...", Form.SYMBOL),
    BACKSLASH("\\", Form.SYMBOL),
    DOLLAR("$", Form.SYMBOL),
    DOUBLE_QUOTE("\"", Form.SYMBOL),
    BACKTICK("`", Form.SYMBOL),
    QUESTION("?", Form.SYMBOL),
    AT("@", Form.SYMBOL),
    BANG("!", Form.SYMBOL),
    TILDE("~", Form.SYMBOL),
    INCREMENT("++", Form.SYMBOL),
    DECREMENT("--", Form.SYMBOL),
    PLUS("+", Form.SYMBOL),
    MINUS("-", Form.SYMBOL),
    STAR("*", Form.SYMBOL),
    SLASH("/", Form.SYMBOL),
    PERCENT("%", Form.SYMBOL),
    POWER("**", Form.SYMBOL),
    DOT(".", Form.SYMBOL),
    SHIFT_LEFT("<<", Form.SYMBOL),
    SHIFT_RIGHT(">>", Form.SYMBOL),
    AMPERSAND("&", Form.SYMBOL),
    BAR("|", Form.SYMBOL),
    CARET("^", Form.SYMBOL),
    BOOLEAN_AND("&&", Form.SYMBOL),
    BOOLEAN_OR("||", Form.SYMBOL),
    COALESCE("??", Form.SYMBOL),
    PIPE("|>", Form.SYMBOL),
    EQUAL("==", Form.SYMBOL),
    NOT_EQUAL("!=", Form.SYMBOL),
    IDENTICAL("===", Form.SYMBOL),
    NOT_IDENTICAL("!==", Form.SYMBOL),
    SMALLER("<", Form.SYMBOL),
    SMALLER_OR_EQUAL("<=", Form.SYMBOL),
    GREATER(">", Form.SYMBOL),
    GREATER_OR_EQUAL(">=", Form.SYMBOL),
    SPACESHIP("<=>", Form.SYMBOL),
    ASSIGN("=", Form.SYMBOL),
    PLUS_ASSIGN("+=", Form.SYMBOL),
    MINUS_ASSIGN("-=", Form.SYMBOL),
    STAR_ASSIGN("*=", Form.SYMBOL),
    SLASH_ASSIGN("/=", Form.SYMBOL),
    PERCENT_ASSIGN("%=", Form.SYMBOL),
    POWER_ASSIGN("**=", Form.SYMBOL),
    DOT_ASSIGN(".=", Form.SYMBOL),
    SHIFT_LEFT_ASSIGN("<<=", Form.SYMBOL),
    SHIFT_RIGHT_ASSIGN(">>=", Form.SYMBOL),
    AMPERSAND_ASSIGN("&=", Form.SYMBOL),
    BAR_ASSIGN("|=", Form.SYMBOL),
    CARET_ASSIGN("^=", Form.SYMBOL),
    COALESCE_ASSIGN("??=", Form.SYMBOL),

    YIELD_FROM("yield from", Form.COMPOUND),
    PUBLIC_SET("public(set)", Form.COMPOUND),
    PROTECTED_SET("protected(set)", Form.COMPOUND),
    PRIVATE_SET("private(set)", Form.COMPOUND),
    INT_CAST("(int)", Form.COMPOUND),
    FLOAT_CAST("(float)", Form.COMPOUND),
    STRING_CAST("(string)", Form.COMPOUND),
    BOOL_CAST("(bool)", Form.COMPOUND),
    ARRAY_CAST("(array)", Form.COMPOUND),
    OBJECT_CAST("(object)", Form.COMPOUND),
    UNSET_CAST("(unset)", Form.COMPOUND),
    VOID_CAST("(void)", Form.COMPOUND),
    AMPERSAND_BEFORE_VARIABLE("&", Form.COMPOUND),
    DOLLAR_BRACE("${", Form.COMPOUND),
    BRACE_BEFORE_DOLLAR("{$", Form.COMPOUND);

    /** How a kind is spelled: in many ways, as a word, as punctuation, or as something the lexer must look around for. */
    public enum Form {
        VARYING,
        KEYWORD,
        SYMBOL,
        COMPOUND
    }

    private final String label;
    private final Form form;

    TokenKind(String label, Form form) {
        this.label = label;
        this.form = form;
    }

    /** The usual spelling, or a description if the text varies. */
    public String label() {
        return label;
    }

    public boolean isKeyword() {
        return form == Form.KEYWORD;
    }

    public Form form() {
        return form;
    }

    /** Whether this may name a function, class or constant at a use. */
    public boolean isName() {
        return this == IDENTIFIER || this == QUALIFIED_NAME || this == FULLY_QUALIFIED_NAME || this == RELATIVE_NAME;
    }

    /** Whether this may name a method, class constant or argument, as nearly every keyword may. */
    public boolean isMemberName() {
        return this == IDENTIFIER || (isKeyword() && this != HALT_COMPILER);
    }
}
