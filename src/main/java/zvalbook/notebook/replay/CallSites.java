package zvalbook.notebook.replay;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import zvalbook.library.display.Displays;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;

/**
 * Which taped functions each cell or file has called, and the rewriting that sends those calls to their stand-ins. No
 * safety depends on it: a call that it misses meets a PHP that cannot reach any file.
 */
final class CallSites {
    static final String STAND_INS = "\\Zvalbook\\Replay\\Taped\\";

    /** These would show the replay's own doings. */
    private static final Set<String> ALWAYS_REPLACED = Set.of("error_get_last", "posix_setrlimit");

    private static final Set<TokenKind> BEFORE_OTHER_NAMES = Set.of(
            TokenKind.ARROW, TokenKind.NULLSAFE_ARROW, TokenKind.DOUBLE_COLON, TokenKind.FUNCTION, TokenKind.NEW);

    private static final String TEMP = "php://temp";

    /** {@code asCallable} tells that it was called through a string or a closure. */
    private record Site(String file, String function, boolean asCallable) {}

    private final Set<Site> sites = new HashSet<>();
    private boolean replacesTemp;

    void add(String file, String function, boolean asCallable) {
        sites.add(new Site(file, function, asCallable));
    }

    /** The replay can make no temporary file for them. */
    void keepTempStreamsInMemory() {
        replacesTemp = true;
    }

    /** Whether streams and files take other memory in the replay than they would in PHP alone. */
    boolean replacesFiles() {
        return replacesTemp || sites.stream().anyMatch(site -> !Displays.NAMES.contains(site.function));
    }

    String rewriteFile(String path, String source) {
        String closingTag = "?>";
        return rewriteCode(path, closingTag + source).substring(closingTag.length());
    }

    /** Keeps every line where it is. */
    String rewriteCode(String file, String code) {
        List<Token> tokens = Lexer.tokenize(code);
        StringBuilder rewritten = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            String name = token.value()
                    .substring(token.value().startsWith("\\") ? 1 : 0)
                    .toLowerCase(Locale.ROOT);
            boolean isCallable = sites.contains(new Site(file, name, true));
            String replacement = null;
            if (isCallable && token.kind() == TokenKind.QUOTED_STRING) {
                replacement = "'" + STAND_INS + name + "'";
            } else if (replacesTemp && token.kind() == TokenKind.QUOTED_STRING && name.matches(TEMP + "(/.*)?")) {
                replacement = "'" + TEMP + "/maxmemory:" + Long.MAX_VALUE + "/'";
            } else if (isCall(tokens, i)
                    && (isCallable || sites.contains(new Site(file, name, false)) || ALWAYS_REPLACED.contains(name))) {
                replacement = STAND_INS + name;
            }
            if (replacement != null) {
                rewritten.append(code, copied, token.offset()).append(replacement);
                copied = token.end();
            }
        }
        return rewritten.append(code, copied, code.length()).toString();
    }

    private static boolean isCall(List<Token> tokens, int index) {
        TokenKind kind = tokens.get(index).kind();
        boolean byReference = index > 1 && tokens.get(index - 1).text().equals("&");
        return (kind == TokenKind.IDENTIFIER || kind == TokenKind.FULLY_QUALIFIED_NAME)
                && index + 1 < tokens.size()
                && tokens.get(index + 1).kind() == TokenKind.OPEN_PAREN
                && (index == 0
                        || !BEFORE_OTHER_NAMES.contains(
                                tokens.get(index - (byReference ? 2 : 1)).kind()));
    }
}
