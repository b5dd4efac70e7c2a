package zvalbook.notebook.cell;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.parse.Parser;
import zvalbook.view.kit.Bytes;

/** A cell taken apart. Its magics are blanked out of the PHP, so that line numbers stay as the reader sees them. */
public record Cell(List<MagicLine> before, String php, List<MagicLine> after) {
    private static final String BYTE_ORDER_MARK = "\ufeff";
    private static final Pattern MAGIC = Pattern.compile("\\s*(%%?[A-Za-z]\\w*+)(.*)", Pattern.DOTALL);

    /** A blank line, an opening tag or a comment, none of which keeps a magic from the edge of its cell. */
    private static final Pattern FILLER = Pattern.compile("(?i)\\s*(<\\?php\\s*|(//|#(?!\\[))((?!\\?>).)*\\s*)?");

    /** A magic's name, with its percent sign, and the rest of its line without the semicolon that habit puts there. */
    public record MagicLine(String name, String argument) {
        public static Optional<MagicLine> of(String line) {
            Matcher magic = MAGIC.matcher(line);
            return magic.matches()
                    ? Optional.of(new MagicLine(
                            magic.group(1),
                            magic.group(2).strip().replaceFirst(";$", "").strip()))
                    : Optional.empty();
        }
    }

    public static Cell split(String code, Predicate<String> isMagic) {
        String[] lines = (code.startsWith(BYTE_ORDER_MARK) ? code.substring(1) : code).split("\n", -1);
        List<MagicLine> before = new ArrayList<>();
        int first = 0;
        for (;
                first < lines.length
                        && (isFiller(lines[first]) || MagicLine.of(lines[first]).isPresent());
                first++) {
            Optional<MagicLine> magic = MagicLine.of(lines[first]);
            if (magic.isPresent()) {
                before.add(magic.get());
                lines[first] = "";
            }
        }
        if (first == lines.length) {
            return new Cell(before, "", List.of());
        }
        List<MagicLine> after = new ArrayList<>();
        int end = lines.length;
        for (int last = end - 1; last > first && (isFiller(lines[last]) || endsCell(lines[last], isMagic)); last--) {
            Optional<MagicLine> magic = MagicLine.of(lines[last]);
            if (magic.isPresent()) {
                after.add(magic.get());
                end = last;
            }
        }
        Collections.reverse(after);
        if (before.isEmpty() && after.isEmpty() && !code.startsWith(BYTE_ORDER_MARK)) {
            // The very string, which the notebook keeps anyway.
            return new Cell(before, code, after);
        }
        String whole = String.join("\n", lines);
        String php = String.join("\n", Arrays.copyOf(lines, end));
        // A line that starts with a percent sign can also be the end of a string, or of a remainder such as $n % SIZE.
        boolean isPhp = !after.isEmpty()
                && parses(whole)
                && !(parses(php) && isMagic.test(after.get(0).name()));
        return isPhp ? new Cell(before, whole, List.of()) : new Cell(before, php, after);
    }

    private static boolean isFiller(String line) {
        return FILLER.matcher(line).matches();
    }

    private static boolean parses(String php) {
        try {
            Parser.parseCell(Bytes.encode(php));
            return true;
        } catch (SyntaxError error) {
            return false;
        }
    }

    /** With a semicolon, {@code %SIZE;} is the last line of a remainder. */
    private static boolean endsCell(String line, Predicate<String> isMagic) {
        return MagicLine.of(line)
                .filter(magic -> !line.strip().endsWith(";") || isMagic.test(magic.name()))
                .isPresent();
    }

    /** The null from a call such as {@code var_dump($a)} is not what its author wanted to see. */
    public static boolean endsInCall(String php) {
        List<Stmt> statements = Parser.parseCell(Bytes.encode(php)).statements();
        return statements.get(statements.size() - 1) instanceof Stmt.CellResult result
                && (result.expr() instanceof Expr.FuncCall
                        || result.expr() instanceof Expr.MethodCall
                        || result.expr() instanceof Expr.StaticCall);
    }
}
