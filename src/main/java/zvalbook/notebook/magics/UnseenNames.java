package zvalbook.notebook.magics;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import zvalbook.compiler.code.Symbol;
import zvalbook.notebook.cell.Transcript;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.table.MemoryTable;
import zvalbook.vm.Vm;

/** Finds what a cell that ran in fresh VMs wanted of the notebook's earlier cells. */
final class UnseenNames {
    /** The wording of the default profile. */
    private static final Pattern UNDEFINED_VARIABLE = Pattern.compile("Undefined (?:global )?variable (\\$\\S+) in ");

    /** For a name that the code holds in a string, or that a file of its own uses. */
    private static final Pattern NOT_FOUND = Pattern.compile(
            "(?i)(?:undefined function |undefined constant \"|(?:class|interface|trait|function) \"(?=\\S+\" not found))"
                    + "([\\w\\\\\\x80-\\xff]+)");

    private static final Set<TokenKind> BEFORE_MEMBERS =
            Set.of(TokenKind.ARROW, TokenKind.NULLSAFE_ARROW, TokenKind.DOUBLE_COLON, TokenKind.FUNCTION);

    private final MagicHost session;
    private final String php;
    private final Set<String> undefined = new LinkedHashSet<>();
    private final Set<String> declarations = new LinkedHashSet<>();

    UnseenNames(MagicHost session, String php) {
        this.session = session;
        this.php = php;
    }

    /** Looks at the run on the newest PHP, which has compiled whatever an older one has. */
    void read(Vm fresh, Transcript transcript) {
        UNDEFINED_VARIABLE.matcher(transcript.errors()).results().forEach(warning -> undefined.add(warning.group(1)));
        NOT_FOUND
                .matcher(Bytes.encode(transcript.text() + "\n" + transcript.failure()))
                .results()
                .forEach(message -> consider(message.group(1), true, fresh));
        List<Token> tokens = Lexer.tokenize(Bytes.encode(php));
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).kind().isName()
                    && (i == 0 || !BEFORE_MEMBERS.contains(tokens.get(i - 1).kind()))) {
                boolean isCall = i + 1 < tokens.size() && tokens.get(i + 1).kind() == TokenKind.OPEN_PAREN;
                consider(tokens.get(i).text(), isCall, fresh);
            }
        }
    }

    private void consider(String written, boolean mayBeFunction, Vm fresh) {
        String name = written.startsWith("\\") ? written.substring(1) : written;
        Vm notebook = session.vm();
        if (mayBeFunction && declaresFunction(notebook, name) && !declaresFunction(fresh, name)) {
            declarations.add(Bytes.readable(name) + "()");
        } else if ((declaresClass(notebook, name) && !declaresClass(fresh, name))
                || (declaresConstant(notebook, name) && !declaresConstant(fresh, name))) {
            declarations.add(Bytes.readable(name));
        }
    }

    // Each asks first whether the name is a builtin's, which a search would load into the notebook's VM.

    private static boolean declaresFunction(Vm vm, String name) {
        return !vm.builtins().has(Symbol.of(Symbol.Kind.FUNCTION, name))
                && vm.functions().find(name) != null;
    }

    private static boolean declaresClass(Vm vm, String name) {
        return !vm.builtins().has(Symbol.of(Symbol.Kind.CLASS, name))
                && vm.classes().find(name) != null;
    }

    private static boolean declaresConstant(Vm vm, String name) {
        return !vm.builtins().has(Symbol.of(Symbol.Kind.CONSTANT, name))
                && vm.constants().find(name) != null;
    }

    /** The variables, and then the functions, classes and constants. */
    List<String> all() {
        Stream<String> variables = MemoryTable.namesIn(session.report()).stream()
                .filter(name -> undefined.contains(name) || isReadQuietly(name));
        return Stream.concat(variables, declarations.stream()).toList();
    }

    /** Whether the code's first mention of a variable is one that uses its old value without a warning. */
    private boolean isReadQuietly(String variable) {
        Matcher first = Pattern.compile("(?<test>(isset|empty)\\s*\\(\\s*|=\\s*&\\s*|@)?" + Pattern.quote(variable)
                        + "\\b(?<use>\\s*(\\[|\\?\\?))?")
                .matcher(php);
        return first.find() && (first.group("test") != null || first.group("use") != null);
    }
}
