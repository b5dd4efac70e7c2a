package zvalbook.vm.runtime.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;

/** Where each builtin is found. The annotation processor writes the implementation. */
public interface BuiltinIndex {
    /** A builtin's name as PHP spells it, and the numbers by which it is reached. */
    record Entry(String name, int topic, int member) {
        private static Entry parse(String line) {
            int nameEnd = line.indexOf(' ');
            int topicEnd = line.lastIndexOf(' ');
            return new Entry(
                    line.substring(0, nameEnd),
                    Integer.parseInt(line, nameEnd + 1, topicEnd, 10),
                    Integer.parseInt(line, topicEnd + 1, line.length(), 10));
        }
    }

    /** A line for each {@link Entry} of a kind, sorted by the keys of their symbols. */
    String lines(Symbol.Kind kind);

    /**
     * A filter that spares most misses the search: each key sets the bit that its hash leads to, modulo the number of bits.
     * A character holds seven, so that it takes one byte in the class file.
     */
    String hashes();

    Bindings open(int topic);

    /** A binary search in the text itself, so that a VM starts without reading it. */
    default @Nullable Entry find(Symbol symbol) {
        int bit = Math.floorMod(symbol.key().hashCode(), 7 * hashes().length());
        if ((hashes().charAt(bit / 7) >> (bit % 7) & 1) == 0) {
            return null;
        }
        String lines = lines(symbol.kind());
        int low = 0;
        int high = lines.length();
        while (low < high) {
            int start = lines.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
            int end = lines.indexOf('\n', start);
            String name = lines.substring(start, lines.indexOf(' ', start));
            int order = symbol.key().compareTo(symbol.kind() == Symbol.Kind.CLASS ? Symbol.lowerCase(name) : name);
            if (order == 0) {
                return Entry.parse(lines.substring(start, end));
            } else if (order < 0) {
                high = start;
            } else {
                low = end + 1;
            }
        }
        return null;
    }

    default List<String> names(Symbol.Kind kind) {
        return lines(kind).lines().map(line -> Entry.parse(line).name()).toList();
    }
}
