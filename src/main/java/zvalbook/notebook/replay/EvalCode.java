package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/** Turns cells, in their order, into code for {@code eval}: it spells out what a notebook lets one omit, on the same lines. */
final class EvalCode {
    private static final Pattern OPEN_TAG = Pattern.compile("(?i)^(?:\u00ef\u00bb\u00bf)?(\\s*)(?:<\\?php(?=\\s|$))?");
    private static final Pattern ECHO_TAG = Pattern.compile("^(\\s*)<\\?=");
    private static final Pattern LEADING_DECLARES =
            Pattern.compile("(?is)(?:(?:\\s|//[^\\n]*+|#[^\\n]*+|/\\*.*?\\*/)*+declare\\s*\\([^)]*\\)\\s*;)*+");

    /** The earlier cells' {@code use} statements, by kind and alias. */
    private final Map<String, String> imports = new LinkedHashMap<>();

    String of(Journal.Entry entry) {
        String cell = entry.code();
        String code =
                ECHO_TAG.matcher(OPEN_TAG.matcher(cell).replaceFirst("$1")).replaceFirst("$1echo ");
        List<Stmt> statements;
        try {
            statements = Parser.parseCell(cell).statements();
        } catch (SyntaxError forPhpToConfirm) {
            return code;
        }
        String whole = withPlace(parsesAlone(code) ? code : code + "\n;", entry);
        return statements.stream().anyMatch(Stmt.Namespace.class::isInstance) ? whole : withImports(whole, statements);
    }

    /** {@code __DIR__} and {@code __FILE__} would otherwise name the replay's own script. */
    private static String withPlace(String code, Journal.Entry entry) {
        StringBuilder placed = new StringBuilder();
        int copied = 0;
        for (Token token : Lexer.tokenize(code)) {
            String value =
                    switch (token.kind()) {
                        case MAGIC_DIR -> entry.directory();
                        case MAGIC_FILE -> Bytes.encode(entry.name());
                        default -> null;
                    };
            if (value != null) {
                String escaped = HexFormat.of().withPrefix("\\x").formatHex(value.getBytes(ISO_8859_1));
                placed.append(code, copied, token.offset()).append('"' + escaped + '"');
                copied = token.end();
            }
        }
        return placed.append(code, copied, code.length()).toString();
    }

    private static boolean parsesAlone(String code) {
        try {
            Parser.parseCode(code);
            return true;
        } catch (SyntaxError lacksSemicolon) {
            return false;
        }
    }

    private String withImports(String code, List<Stmt> statements) {
        Map<String, String> own = new LinkedHashMap<>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Use use) {
                use.items().forEach(item -> add(use, item, own));
            }
        }
        imports.keySet().removeAll(own.keySet());
        String inherited = String.join("", imports.values());
        imports.putAll(own);
        Matcher declares = LEADING_DECLARES.matcher(code);
        int start = declares.lookingAt() ? declares.end() : 0;
        return code.substring(0, start) + inherited + code.substring(start);
    }

    private static void add(Stmt.Use use, Stmt.UseItem item, Map<String, String> imports) {
        String name = (use.prefix() == null ? "" : use.prefix() + "\\") + item.name();
        String alias = item.alias() == null ? name.substring(name.lastIndexOf('\\') + 1) : item.alias();
        String kind =
                switch (item.kind()) {
                    case CLASS -> "";
                    case FUNCTION -> "function ";
                    case CONSTANT -> "const ";
                };
        String key = kind + (item.kind() == Stmt.UseKind.CONSTANT ? alias : alias.toLowerCase(Locale.ROOT));
        imports.put(key, "use " + kind + name + " as " + alias + "; ");
    }
}
