"""Dates, zones, intervals and periods. Every date is given in full, so no script reads the clock."""

PRELUDE = """class Event extends DateTimeImmutable { public $payload = null; protected $note = 'note'; }
class Stay extends DateInterval { public $payload = null; }
$d0 = new DateTime('2021-03-14 01:30 America/New_York'); $d1 = new DateTime('2020-02-29 +05:30');
$at0 = new DateTimeImmutable('2021-10-31 02:30:00.5 CEST'); $at1 = new Event('1999-12-31 23:59:59');
$z0 = new DateTimeZone('Europe/Oslo'); $i0 = new DateInterval('P1D'); $i1 = new Stay('PT36H');
$p0 = new DatePeriod($at0, $i0, 2);"""

# <mutable>, <immutable>, <zone>, <interval> and <period> name variables that hold one each.
RULES = {
    "mutable": ["$d0", "$d1"],
    "immutable": ["$at0", "$at1"],
    "date": ["<mutable>", "<immutable>"],
    "zone": ["$z0"],
    "interval": ["$i0", "$i1"],
    "period": ["$p0"],
    "date object": ["<date>", "<date>", "<zone>", "<interval>", "<period>"],
    "any": ["<date object>"],
    "zone name": ["UTC", "Europe/London", "Australia/Sydney", "EST", "z", "+02:00", "-0330"],
    "date text": [
        "'2021-03-28 01:30'", "'2000-02-30 24:00 <zone name>'", "'@86400.5'", "'last day of feb 2024 noon'",
        "'2020W537 +<n> weekdays'", "'1 May 1969 3pm <zone name>'", "'2021-13-45 nonsense'",
    ],
    "relative text": [
        "'+<n> days'", "'last day of next month'", "'<n> hours ago'", "'monday next week'", "'+<n> weekdays'",
        "<n> . ' months'", "'noon'", "'@<n>'", "'never'",
    ],
    "new zone": ["new DateTimeZone('<zone name>')", "<date>->getTimezone()", "clone <zone>", "timezone_open('<zone name>')"],
    "new interval": [
        "new DateInterval('P<n>M<n>DT<n>H')", "new Stay('P<n>W')", "<date>->diff(<date>)", "date_diff(<date>, <date>, true)",
        "DateInterval::createFromDateString(<relative text>)", "clone <interval>", "<period>->interval",
        "<period>->getDateInterval()", "unserialize(serialize(new Stay('PT<n>S')))",
    ],
    "date change": [
        "modify(<relative text>)", "add(<interval>)", "sub(<interval>)", "setTimezone(<new zone>)", "setTime(<n>, <n>)",
        "setDate(2021, <n>, <n>)", "setISODate(2020, <n>)", "setTimestamp(<n> * 86400)", "setMicrosecond(<n>)",
    ],
    "date letters": ["'c'", "'D, d M Y'", "'U.u e T'", "'j'", "''", "DATE_COOKIE"],
    "date statement": [
        "<mutable> = new DateTime(<date text>);", "<mutable> = date_create(<date text>, <new zone>) ?: <mutable>;",
        "<mutable> = DateTime::createFromInterface(<date>);", "<mutable> = clone <mutable>;", "<mutable>-><date change>;",
        "<v> = <mutable>-><date change>;", "<v> = date_modify(<mutable>, <relative text>);", "date_sub(<mutable>, <interval>);",
        "<immutable> = new DateTimeImmutable(<date text>, <zone>);", "<immutable> = new Event(<date text>);",
        "<immutable> = <immutable>-><date change>;", "<immutable> = <immutable>-><date change>-><date change>;",
        "<immutable> = Event::createFromMutable(<mutable>);", "<immutable> = Event::createFromTimestamp(<n> / 4);",
        "<immutable> = Event::createFromFormat('!Y-m-d', '2021-<n>-<n>') ?: <immutable>;",
        "if ($at1 instanceof Event) { $at1->payload = <any>; }", "if ($i1 instanceof Stay) { $i1->payload = <any>; }",
        "<zone> = <new zone>;", "<interval> = <new interval>;", "<interval>->d += <n>;", "<interval>->invert = 1;",
        "<v> = <interval>->days;", "<s> = <interval>->format('%R%a %d');", "<s> = <date>->format(<date letters>);",
        "<s> = <zone>->getName();", "<v> = <zone>->getTransitions(0, <n> * 9000000);",
        "<period> = new DatePeriod(<date>, <interval>, 2, <n> % 4);", "<period> = clone <period>;",
        "<period> = DatePeriod::createFromISO8601String('R3/2012-07-01T00:00:00Z/P<n>D');",
        "foreach (<period> as $key => $item) {}", "foreach (<period> as <v>) { break; }", "<a> = iterator_to_array(<period>);",
        "<v> = <period>->getIterator();", "<v> = <period>->start;", "<v> = <period>->current;",
        "<a> = (array) <date object>;", "<a> = get_object_vars(<date object>);", "<a> = <date object>->__serialize();",
        "<s> = serialize(<new zone>);", "<s> = json_encode(<mutable>);", "<v> = unserialize(serialize(<mutable>));",
        "<s> = print_r(<zone>, true);", "<v> = <date> <=> <date>;", "<v> = max(<date>, <date>);",
        "<v> = date_get_last_errors();", "<a> = date_parse(<date text>);", "<v> = strtotime(<relative text>, <n>);",
        "<a> = getdate(<n>);",
    ],
}
