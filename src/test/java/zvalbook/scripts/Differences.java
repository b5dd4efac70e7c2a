package zvalbook.scripts;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says, by cell and field, where the product's snapshots of a script depart from real PHP's. */
final class Differences {
    private static final int SHOWN_PER_CELL = 4;
    private static final int CONTEXT = 60;

    private Differences() {}

    static List<String> between(List<String> php, List<String> product) {
        List<String> differences = new ArrayList<>();
        // A wrong fact stays wrong in later cells, and is named once.
        Set<String> named = new HashSet<>();
        for (int cell = 1; cell <= Math.min(php.size(), product.size()); cell++) {
            Map<String, String> actual = CellFacts.of(product.get(cell - 1));
            int shown = 0;
            for (Map.Entry<String, String> fact :
                    CellFacts.of(php.get(cell - 1)).entrySet()) {
                String path = fact.getKey();
                String found = actual.getOrDefault(path, "(missing)");
                if (!found.equals(fact.getValue())
                        && (CellFacts.isOutcome(path) || named.add(path))
                        && shown++ < SHOWN_PER_CELL) {
                    differences.add("cell " + cell + ": " + path + ": " + contrast(fact.getValue(), found));
                }
            }
        }
        if (php.size() != product.size()) {
            differences.add("PHP ran " + php.size() + " cells, product " + product.size());
        }
        return differences;
    }

    private static String contrast(String expected, String found) {
        int common = 0;
        while (common < Math.min(expected.length(), found.length())
                && expected.charAt(common) == found.charAt(common)) {
            common++;
        }
        return "PHP " + excerpt(expected, common) + ", product " + excerpt(found, common);
    }

    private static String excerpt(String text, int around) {
        int from = Math.max(0, around - CONTEXT);
        int to = Math.min(text.length(), around + 2 * CONTEXT);
        return (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "");
    }
}
