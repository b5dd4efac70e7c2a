package zvalbook.notebook.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import zvalbook.notebook.TestNotebook;

/** A date has no properties to show, so the views put its hidden value in words. */
class DateRowsTest {
    private final TestNotebook notebook = new TestNotebook();

    @Test
    void eachClassShowsItsValue() {
        TestNotebook.Outputs table = notebook.run("""
                $date = new DateTime('2021-03-14 01:30:00.25 America/New_York');
                $zone = new DateTimeZone('+2');
                $length = new DateInterval('P1M2D');
                $spoken = DateInterval::createFromDateString('next monday');
                $period = DatePeriod::createFromISO8601String('R4/2012-07-01T00:00:00Z/P7D');
                $list = [$zone];
                """);
        assertThat(table.row("$date").value()).contains("DateTime {2021-03-14 01:30:00.250000 America/New_York}");
        assertThat(table.row("$zone").value()).contains("DateTimeZone {+02:00}");
        assertThat(table.row("$length").value()).contains("DateInterval {+1 month +2 days}");
        assertThat(table.row("$spoken").value()).contains("DateInterval {next monday}");
        assertThat(table.row("$period").value()).contains("2012-07-01 00:00:00 +00:00 by +7 days, 4 times");
        assertThat(table.row("$list").value()).contains("[DateTimeZone {+02:00}]");
    }

    @Test
    void aChangeInPlaceIsSeen() {
        TestNotebook.Outputs table =
                notebook.run("$date = new DateTime('2021-03-14 UTC');", "$date->modify('+1 day'); $other = 1;");
        assertThat(table.row("$date").value()).contains("2021-03-15 00:00:00 UTC");
        assertThat(table.row("$date").change()).isNotEmpty();
    }

    @Test
    void lookingRunsNoCodeAndBuildsNoTable() {
        TestNotebook.Outputs shown = notebook.run("""
                class Loud extends DateTime {
                    function format(string $format): string { echo 'asked'; return ''; }
                    function __debugInfo() { echo 'asked'; return []; }
                }
                $date = new Loud('2021-03-14 UTC');
                """, "$date");
        assertThat(shown.result).contains("object(Loud)#1 2021-03-14 00:00:00 UTC");
        assertThat(shown.stdout).isEmpty();
        assertThat(notebook.run("$alias = $date;").row("$date").bytes()).isEqualTo("64 reaches 272 more");
    }
}
