package zvalbook.fuzz;

/** The date parsers take any bytes, and agree on which strings are dates. A line break divides a format from its text. */
public final class DateTarget {
    private static final Fixture FIXTURE = new Fixture("""
            function read($input) {
                [$text, $format] = explode("\\n", $input, 2) + [1 => 'Y-m-d'];
                $isDate = date_parse($text)['error_count'] === 0;
                if ($isDate !== (strtotime($text, 1_000_000_000) !== false)) {
                    throw new Exception('date_parse disagrees with strtotime');
                }
                $start = new DateTimeImmutable('2021-03-14 01:30 America/New_York');
                $readers = [
                    fn () => [$date = new DateTime($text), $date->format($format), $start->diff($date)],
                    fn () => $start->modify($text),
                    fn () => [date_parse_from_format($format, $text), DateTime::createFromFormat($format, $text)],
                    fn () => [$zone = new DateTimeZone($text), $start->setTimezone($zone), $zone->getLocation()],
                    fn () => [$span = new DateInterval($text), $span->format($format), $start->sub($span)],
                    fn () => $start->add(DateInterval::createFromDateString($text)),
                    fn () => DatePeriod::createFromISO8601String($text, 1)->getIterator()->current(),
                ];
                $values = [];
                foreach ($readers as $reader) {
                    try {
                        $values[] = $reader();
                    } catch (DateException | ValueError) {
                    }
                }
                return [$values, json_encode($values)];
            }
            """);

    private DateTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FIXTURE.feed(input, "$values = read(readline());");
    }
}
