package zvalbook.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The script tests are worth only as much as their comparison. */
class DifferencesTest {
    private static final String SHARED = """
            {"symbols": [{"key": "a", "type": "array", "node": 1}, {"key": "b", "type": "array", "node": 1}],
             "heap": [{"id": 1, "refcount": 2, "entries": [
                {"key": "k", "type": "long", "value": 9007199254740993}, {"key": 0, "type": "double", "value": 1.50e+00}]}],
             "live_objects": 0, "gc_roots": 0, "output": ""}""";

    @Test
    void nodeIdsFurtherFieldsAndTheSpellingOfFloatsDoNotMatter() {
        String product = SHARED.replace("\"node\": 1", "\"node\": 7")
                .replace("\"id\": 1", "\"id\": 7, \"address\": 64")
                .replace("1.50e+00", "1.5");
        assertThat(Differences.between(List.of(SHARED), List.of(product))).isEmpty();
    }

    @Test
    void aWrongFactIsNamedOnceWithItsCell() {
        String product = SHARED.replace("740993", "740992");
        assertThat(Differences.between(List.of(SHARED, SHARED, SHARED), List.of(SHARED, product, product)))
                .containsExactly("cell 2: $a[\"k\"].value: PHP 9007199254740993, product 9007199254740992");
    }

    @Test
    void twoEqualBlocksAreNotOneSharedBlock() {
        String product = SHARED.replace("\"node\": 1}],", "\"node\": 2}],")
                .replace("\"heap\": [", "\"heap\": [{\"id\": 2, \"refcount\": 2},");
        assertThat(Differences.between(List.of(SHARED), List.of(product)))
                .containsExactly("cell 1: $b.same_as: PHP $a, product (missing)");
    }

    @Test
    void afterAFatalErrorOnlyTheOutputCounts() {
        String fatal = "{\"fatal\": true, \"output\": \"x\"}";
        assertThat(Differences.between(List.of(fatal), List.of(SHARED)))
                .containsExactly("cell 1: output: PHP \"x\", product \"\"", "cell 1: fatal: PHP true, product null");
    }

    @Test
    void aMissingCellIsADifference() {
        assertThat(Differences.between(List.of(SHARED), List.of())).containsExactly("PHP ran 1 cells, product 0");
    }
}
