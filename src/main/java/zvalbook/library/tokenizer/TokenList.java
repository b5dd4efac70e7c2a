package zvalbook.library.tokenizer;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.profile.Severity;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.SyntaxWarning;
import zvalbook.syntax.parse.Parser;
import zvalbook.vm.errors.Diagnostics;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The array that token_get_all() and PhpToken::tokenize() return. */
final class TokenList {
    /** A string's header, its NUL, and the padding that the scanner may read beyond the end: ZEND_MMAP_AHEAD. */
    private static final int SOURCE_OVERHEAD_BYTES = 25 + 32;

    /** The first block of the scanner's nest_location_stack. */
    private static final int BRACKET_STACK_BYTES = 128;

    private final Call call;
    private final BiFunction<Lexeme, PhpString, Value> element;
    private final Map<String, PhpString> texts = new HashMap<>();

    /** {@code element} makes an owned element of a token and its borrowed text. */
    TokenList(Call call, BiFunction<Lexeme, PhpString, Value> element) {
        this.call = call;
        this.element = element;
    }

    PhpArray of(PhpString code, long flags) {
        String source = code.toString();
        boolean parses = (flags & TokenFunctions.TOKEN_PARSE) != 0;
        BitSet names = parses ? keywordsUsedAsNames(source) : new BitSet();
        try (Scratch padded = call.heap().scratch();
                Scratch openBrackets = call.heap().scratch();
                ValueScope scope = call.scope()) {
            padded.resize(source.length() + (long) SOURCE_OVERHEAD_BYTES);
            PhpArray tokens = call.hold(call.heap().newArray(0));
            PhpArray pool = scope.hold(call.heap().newEmbeddedArray(0));
            List<SyntaxWarning> warnings = Lexemes.read(source, names, lexeme -> {
                call.pollInterrupt();
                if (lexeme.id() == null && "([{".contains(lexeme.text())) {
                    openBrackets.resize(BRACKET_STACK_BYTES);
                }
                // Without the parser, tokens of one text share one string.
                PhpString text =
                        parses || lexeme.text().length() == 1 ? string(lexeme.text()) : pooled(lexeme.text(), pool);
                tokens.push(element.apply(lexeme, text));
                call.heap().releaseTemporary(text);
            });
            warnings.forEach(warning -> report(warning, parses));
            return tokens.retain();
        }
    }

    /** The parser reports as it does for a file without a name. The lexer alone leaves out its deprecations. */
    private void report(SyntaxWarning warning, boolean parses) {
        Diagnostics diagnostics = call.vm().diagnostics();
        diagnostics.at(warning.message(), "", warning.line()).ifPresent(found -> {
            if (parses) {
                diagnostics.report(found);
            } else if (found.severity() != Severity.DEPRECATED) {
                call.report(found.severity(), found.message());
            }
        });
    }

    private PhpString string(String text) {
        return text.length() == 1
                ? PhpString.ofByte(text.charAt(0))
                : call.heap().newString(text);
    }

    private PhpString pooled(String text, PhpArray pool) {
        PhpString known = texts.get(text);
        if (known != null) {
            return known.retain();
        }
        PhpString made = string(text);
        pool.put(made, Tag.NULL);
        texts.put(text, made);
        return made;
    }

    private BitSet keywordsUsedAsNames(String source) {
        try {
            return Parser.keywordsUsedAsNames(source, call::pollInterrupt);
        } catch (SyntaxError error) {
            throw call.vm().scripts().refusal(error, "");
        }
    }
}
