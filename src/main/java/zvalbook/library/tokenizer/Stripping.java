package zvalbook.library.tokenizer;

import java.util.BitSet;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** A source file without its comments, and with one space for each run of whitespace. */
final class Stripping {
    private final StringBuilder stripped = new StringBuilder();
    private boolean afterSpace;
    private boolean afterHeredoc;

    private Stripping() {}

    @Builtin("php_strip_whitespace(string $filename): string")
    static PhpString strip(Call call, PhpString filename) {
        String path = FileNames.checked(call, 1, filename);
        Stream file = Opener.open(
                call, path, OpenMode.READ, true, Streams.of(call.vm()).context(call, 1, Tag.NULL));
        if (file == null) {
            return PhpString.EMPTY;
        }
        Stripping stripping = new Stripping();
        Lexemes.read(call.hold(Transfers.readAll(file, Transfers.UNLIMITED)).toString(), new BitSet(), lexeme -> {
            call.pollInterrupt();
            stripping.add(lexeme);
        });
        return call.heap().string(stripping.stripped.toString());
    }

    private void add(Lexeme lexeme) {
        boolean isSpace = lexeme.id() == TokenId.T_WHITESPACE;
        if (afterHeredoc) {
            // The line of a heredoc's closing label ends after one more token.
            stripped.append(isSpace ? "" : lexeme.text()).append('\n');
            afterSpace = true;
        } else if (isSpace) {
            stripped.append(afterSpace ? "" : " ");
            afterSpace = true;
        } else if (lexeme.id() != TokenId.T_COMMENT && lexeme.id() != TokenId.T_DOC_COMMENT) {
            stripped.append(lexeme.text());
            afterSpace = false;
        }
        afterHeredoc = lexeme.id() == TokenId.T_END_HEREDOC;
    }
}
