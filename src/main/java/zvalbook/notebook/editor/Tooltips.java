package zvalbook.notebook.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.snapshot.ValueSnapshot;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.syntax.lex.Lexer;
import zvalbook.syntax.lex.Token;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.table.MemoryTable;
import zvalbook.view.table.VarDump;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PhpClass;

/** Shift-Tab: a variable's row, a function's signature, a constant's value or a magic's help. */
public final class Tooltips {
    private static final Set<TokenKind> NAMES =
            Set.of(TokenKind.IDENTIFIER, TokenKind.QUALIFIED_NAME, TokenKind.FULLY_QUALIFIED_NAME);

    private final MagicHost session;

    public Tooltips(MagicHost session) {
        this.session = session;
    }

    public Optional<Display> at(String code, int cursor) {
        int lineEnd = code.indexOf('\n', cursor);
        String line = code.substring(code.lastIndexOf('\n', cursor - 1) + 1, lineEnd < 0 ? code.length() : lineEnd);
        Optional<Magic> magic =
                Cell.MagicLine.of(line).flatMap(found -> session.magics().find(found.name()));
        if (magic.isPresent()) {
            HelpTable.Topic help = magic.get().help();
            return Optional.of(Display.plain(help.usage() + "\n\n" + help.summary() + "\nExample: " + help.example()));
        }
        String source = Bytes.encode(code);
        int offset = Bytes.encode(code.substring(0, cursor)).length();
        List<Token> tokens = Lexer.tokenize(source);
        return tokens.stream()
                .filter(token -> token.offset() <= offset && offset <= token.end())
                .flatMap(token -> describe(token, source).stream())
                .findFirst()
                .or(() -> calleeAround(tokens, offset).flatMap(token -> describe(token, source)));
    }

    /** The token before the innermost parenthesis that is open at the cursor. */
    private static Optional<Token> calleeAround(List<Token> tokens, int offset) {
        Deque<Token> callees = new ArrayDeque<>();
        for (int i = 0; i < tokens.size() && tokens.get(i).end() <= offset; i++) {
            if (tokens.get(i).kind() == TokenKind.OPEN_PAREN) {
                callees.push(tokens.get(Math.max(0, i - 1)));
            } else if (tokens.get(i).kind() == TokenKind.CLOSE_PAREN) {
                callees.poll();
            }
        }
        return Optional.ofNullable(callees.peek());
    }

    private Optional<Display> describe(Token token, String source) {
        String before = source.substring(0, token.offset());
        String name = token.text();
        if (Receiver.precedes(before)) {
            return Receiver.atEndOf(before, session.vm()).flatMap(receiver -> member(receiver.type(), name));
        }
        if (token.kind() == TokenKind.VARIABLE) {
            return row(Bytes.decode(name));
        }
        return NAMES.contains(token.kind()) ? global(name) : Optional.empty();
    }

    /** A symbol among too many has no row in the table, and is looked at now. */
    private Optional<Display> row(String name) {
        Report report = session.report();
        return MemoryTable.rowOf(report, name).or(() -> MemoryTable.symbolNamed(report, name)
                .map(session.inspector()::glanceAt)
                .map(MemoryTable::glance));
    }

    private Optional<Display> global(String name) {
        Vm vm = session.vm();
        String signature = vm.functions().signature(name);
        if (signature != null) {
            return Optional.of(Display.plain(Bytes.decode(signature)));
        }
        PhpClass type = vm.classes().find(name);
        if (type != null) {
            String constructor = member(type, "__construct")
                    .map(found -> "\n" + found.text())
                    .orElse("");
            return Optional.of(Display.plain(Bytes.readable(type.displayName()) + constructor));
        }
        return Optional.ofNullable(vm.constants().find(name))
                .map(value ->
                        Display.plain(Bytes.decode(name) + " = " + VarDump.of(ValueSnapshot.of(vm.heap(), value))));
    }

    private Optional<Display> member(PhpClass type, String name) {
        return type.methods().stream()
                .filter(method -> method.name().toString().equalsIgnoreCase(name))
                .findFirst()
                .map(method -> Display.plain(Bytes.decode(method.signature())))
                .or(() -> row(Bytes.decode(type.displayName() + "::" + name)));
    }
}
