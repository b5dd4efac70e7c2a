package zvalbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import zvalbook.profile.Profile;

/** What PHP has and zvalbook lacks is refused by name, and otherwise behaves as any missing name. */
class OmissionsTest {
    private final TestNotebook notebook = new TestNotebook();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    curl_init()                          | curl_init from PHP's curl extension
                    eval('namespace App; StrToTime(1);') | StrToTime from PHP's date extension
                    ('date' . '_create')()               | date_create from PHP's date extension
                    array_map('gmp_add', [])             | gmp_add from PHP's gmp extension
                    call_user_func('DateTime::now')      | DateTime from PHP's date extension
                    new class extends DateTimeImmutable {} | DateTimeImmutable from PHP's date extension
                    PDO::ATTR_ERRMODE                    | PDO from PHP's PDO extension
                    CURLOPT_URL                          | CURLOPT_URL from PHP's curl extension
                    constant('T_ECHO')                   | T_ECHO from PHP's tokenizer extension
                    """)
    void aRealNameIsRefusedByName(String use, String refusal) {
        assertThat(messageOf(notebook, use)).contains("zvalbook does not support " + refusal);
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
        assertThat(messageOf(old, "new DateTime")).contains("zvalbook does not support DateTime");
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
