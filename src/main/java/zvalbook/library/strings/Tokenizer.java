package zvalbook.library.strings;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.StringBlocks;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.LibraryState;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** strtok(), which keeps hold of its string between calls. */
final class Tokenizer implements LibraryState {
    private static final PhpString LABEL = PhpString.permanent("string of strtok()");

    private @Nullable PhpString string;
    private int position;

    private Tokenizer() {}

    @Builtin("strtok(string $string, ?string $token = null): string|false")
    static Value strtok(Call call, PhpString first, @Nullable PhpString second) {
        Tokenizer tokenizer = call.state(Tokenizer.class, Tokenizer::new);
        if (second != null) {
            tokenizer.start(call.heap(), first.retain());
        }
        if (tokenizer.string == null) {
            call.report(LibraryMessages.tokenizingNotStarted());
            return Tag.FALSE;
        }
        return tokenizer.next(call.heap(), ByteSet.of(second == null ? first : second));
    }

    @Override
    public String purpose() {
        return "string of strtok()";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, string);
    }

    private void start(Heap heap, @Nullable PhpString owned) {
        heap.release(string);
        string = owned;
        position = 0;
    }

    private Value next(Heap heap, ByteSet delimiters) {
        if (position >= string.length()) {
            return Tag.FALSE;
        }
        int from = StringSearch.skip(string, position, string.length(), delimiters, true);
        if (from == string.length()) {
            start(heap, null);
            return Tag.FALSE;
        }
        int to = StringSearch.skip(string, from, string.length(), delimiters, false);
        position = to + 1;
        return StringBlocks.copy(heap, string, from, to);
    }
}
