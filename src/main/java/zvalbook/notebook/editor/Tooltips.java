package zvalbook.notebook.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import zvalbook.inspect.changes.Report;
import zvalbook.notebook.cell.Cell;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.notebook.magics.Magic;
import zvalbook.notebook.magics.MagicHost;
import zvalbook.syntax.lex.TokenKind;
import zvalbook.view.kit.Bytes;
import zvalbook.view.kit.Display;
import zvalbook.view.reports.HelpTable;
import zvalbook.view.table.MemoryTable;

/** Shift-Tab: a variable's row, a declaration with its doc comment, or a magic's help. */
public final class Tooltips {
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
        CodeTokens tokens = new CodeTokens(code, cursor);
        Definitions definitions = new Definitions(session.vm(), tokens);
        int offset = Bytes.encode(code.substring(0, cursor)).length();
        int last = tokens.startingBy(offset);
        return IntStream.concat(
                        IntStream.of(last - 1, last).filter(token -> tokens.touches(token, offset)),
                        IntStream.of(calleeAround(tokens, tokens.startingBy(offset - 1))))
                .boxed()
                .flatMap(token -> describe(tokens, token, definitions).stream())
                .findFirst();
    }

    /** The token before the innermost parenthesis that is open after this one. */
    private static int calleeAround(CodeTokens tokens, int last) {
        int at = last;
        while (at >= 0 && !tokens.is(at, TokenKind.OPEN_PAREN)) {
            at = (tokens.is(at, TokenKind.CLOSE_PAREN) ? tokens.openerOf(at) : at) - 1;
        }
        return at - 1;
    }

    private Optional<Display> describe(CodeTokens tokens, int token, Definitions definitions) {
        TypeInference types = new TypeInference(session.vm(), tokens, definitions);
        if (tokens.isMember(token)) {
            return member(tokens, token, types);
        }
        if (tokens.is(token, TokenKind.VARIABLE)) {
            String name = Bytes.decode(tokens.text(token));
            boolean isGlobal = definitions.cell().functionAround(token).isEmpty();
            return (isGlobal ? row(name) : Optional.<Display>empty()).or(() -> typed(name, types.endingAt(token)));
        }
        if (!tokens.kind(token).isName()) {
            return Optional.empty();
        }
        boolean isClass = tokens.is(token - 1, TokenKind.NEW) || !tokens.is(token + 1, TokenKind.OPEN_PAREN);
        return (isClass ? Stream.of(Kind.CLASS, Kind.FUNCTION, Kind.CONSTANT) : Stream.of(Kind.FUNCTION, Kind.CLASS))
                .flatMap(kind -> definitions.namedBy(token, kind).stream())
                .findFirst()
                .map(found -> Display.plain(textOf(found) + constructorOf(found, definitions)));
    }

    private Optional<Display> member(CodeTokens tokens, int token, TypeInference types) {
        Receiver receiver = types.receiverOf(token);
        boolean isCalled = tokens.is(token + 1, TokenKind.OPEN_PAREN);
        return types.memberAt(token, receiver, isCalled)
                .or(() -> types.memberAt(token, receiver, true))
                .map(member -> staticRow(member).orElseGet(() -> Display.plain(textOf(member))));
    }

    private Optional<Display> staticRow(Definition member) {
        return member.kind() == Kind.PROPERTY && member.isStatic()
                ? row(Bytes.decode(member.owner() + "::$" + member.name()))
                        .map(row -> member.docComment().isEmpty()
                                ? row
                                : Display.plain(textOf(member) + "\n\n" + row.text()))
                : Optional.empty();
    }

    /** A variable that has no value yet. */
    private static Optional<Display> typed(String name, Receiver receiver) {
        List<String> classes = receiver.classes().stream()
                .map(type -> Bytes.decode(type.split("\0", -1)[0]))
                .toList();
        return classes.isEmpty()
                ? Optional.empty()
                : Optional.of(Display.plain(String.join("|", classes) + " " + name));
    }

    private static String constructorOf(Definition type, Definitions definitions) {
        return type.kind() != Kind.CLASS
                ? ""
                : definitions
                        .member(type.classes(), Kind.METHOD, "__construct")
                        .map(constructor -> (type.docComment().isEmpty() ? "\n" : "\n\n") + textOf(constructor))
                        .orElse("");
    }

    /** The heading, and below it the doc comment without its frame of asterisks. */
    private static String textOf(Definition definition) {
        String comment = definition
                .docComment()
                .replaceAll("\\A/\\*+|\\*/\\z|\\r", "")
                .replaceAll("(?md)^[ \\t]*+\\* ?", "")
                .strip();
        return Bytes.decode(definition.heading() + (comment.isEmpty() ? "" : "\n\n" + comment));
    }

    /** A symbol among too many has no row in the table, and is looked at now. */
    private Optional<Display> row(String name) {
        Report report = session.report();
        return MemoryTable.rowOf(report, name).or(() -> MemoryTable.symbolNamed(report, name)
                .map(session.inspector()::glanceAt)
                .map(MemoryTable::glance));
    }
}
