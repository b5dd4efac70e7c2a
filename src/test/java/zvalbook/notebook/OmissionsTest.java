package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import zvalbook.profile.Profile;

/** What PHP has and zvalbook lacks is refused by name, and otherwise behaves as any missing name. */
class OmissionsTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    curl_init()                          | curl_init from PHP's curl extension
                    eval('namespace App; Proc_Open(1);') | Proc_Open from PHP's standard extension
                    ('socket' . '_create')()             | socket_create from PHP's sockets extension
                    array_map('gmp_add', [])             | gmp_add from PHP's gmp extension
                    call_user_func('Collator::create')   | Collator from PHP's intl extension
                    new class extends DOMDocument {}     | DOMDocument from PHP's dom extension
                    PDO::ATTR_ERRMODE                    | PDO from PHP's PDO extension
                    CURLOPT_URL                          | CURLOPT_URL from PHP's curl extension
                    constant('AF_INET')                  | AF_INET from PHP's sockets extension
                    """)
    void aRealNameIsRefusedByName(String use, String refusal) {
        assertThat(messageOf(notebook, use)).contains("zvalbook does not support " + refusal);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(?m).", "\\b", "[a&&b]", "[[:alpha:]]", "a{2}+", "a{2}?", "(?=a)*", "\\p{Greek}", "(", "\\"})
    void aPatternThatRubyMayReadDifferentlyIsRefused(String pattern) {
        assertThat(messageOf(notebook, "mb_split('" + pattern.replace("\\", "\\\\") + "', 'ab')"))
                .startsWith("mb_split(): zvalbook does not support ");
    }

    @Test
    void otherNamesGetPhpsOwnMessage() {
        assertThat(messageOf(notebook, "curl_innit()")).isEqualTo("Call to undefined function curl_innit()");
        assertThat(messageOf(notebook, "new App\\Fiber")).isEqualTo("Class \"App\\Fiber\" not found");
        assertThat(messageOf(notebook, "curlopt_url")).isEqualTo("Undefined constant \"curlopt_url\"");
    }

    @Test
    void aNameThatTheProfileNeverHadIsMerelyMissing() {
        TestNotebook old = new TestNotebook(Profile.PHP_7_4);
        assertThat(messageOf(old, "str_contains('a', 'a')")).isEqualTo("Call to undefined function str_contains()");
        assertThat(messageOf(old, "new Fiber")).doesNotContain("zvalbook");
        assertThat(messageOf(old, "proc_open(1)")).contains("zvalbook does not support proc_open");
    }

    @Test
    void aScriptMaySupplyWhatIsMissing() {
        String polyfill = """
                if (!function_exists('curl_init')) { function curl_init() { return 'mine'; } }
                if (!class_exists('PDO')) { class PDO { const C = ' too'; } }
                echo curl_init(), PDO::C;
                """;
        assertThat(notebook.run(polyfill).stdout).isEqualTo("mine too");
    }

    private static String messageOf(TestNotebook notebook, String use) {
        return notebook.run("try { " + use + "; } catch (Error $e) { echo $e->getMessage(); }").stdout;
    }
}
