<?php
// %% each kind of zone in a date
$region = new DateTime('2021-03-14 01:30:00.25', new DateTimeZone('America/New_York'));
$offset = new DateTimeImmutable('2021-03-14 01:30 +02:00');
$bare = new DateTime('2021-03-14', new DateTimeZone('+02:00'));
$named = new DateTime('2021-03-14 01:30 EST');
$stamp = DateTime::createFromTimestamp(1.5);
$zones = [$region->getTimezone(), $offset->getTimezone(), $named->getTimezone()];
// %% a mutable date returns itself, and an immutable one a copy
$same = $region->modify('+1 hour')->setTime(3, 4)->setDate(2020, 2, 30)->setISODate(2020, 53, 7);
$other = $offset->add(new DateInterval('P1M2DT3H'))->setTimezone($zones[0])->setMicrosecond(7);
$named->setTimezone($zones[1]);
$text = $other->format(DATE_RFC3339_EXTENDED);
$names = [$zones[0]->getName(), $zones[1]->getName(), $zones[2]->getName(), $region->format(''), $region->format('j')];
$offset->modify('+1 day');
// %% looking at a date gives it an empty property table
var_dump($region);
$fields = (array) $offset;
$saved = $zones[1]->__serialize();
$odd = (array) new DateTimeZone('+01:02:03');
echo json_encode([$bare, get_object_vars($stamp), get_object_vars($zones[0]), get_mangled_object_vars($named)]), "\n";
foreach ($named as $name => $value) echo $name, "\n";
// %% an interval keeps its fields in its table from the first look
$length = new DateInterval('P1Y2M3W4DT5H');
$between = $region->diff($offset);
$wording = str_repeat('3 weekdays ', 2);
$spoken = DateInterval::createFromDateString($wording);
$shown = $between->format('%R%a days, %y-%M-%D %H:%I:%S.%F %%');
// %% dumped
var_dump($length, $spoken);
$length->d += 2;
$length->f = 0.5;
$cast = (array) $between;
$variables = get_object_vars($length);
foreach ($between as $name => $value) echo $name, ' ';
$copy = clone $spoken;
$again = clone $length;
var_dump(isset($length->days), empty($length->i), isset($spoken->from_string), $length == $copy);
// %% a period makes new objects whenever it is read
$period = new DatePeriod($offset, $length, 2, DatePeriod::EXCLUDE_START_DATE);
$until = new DatePeriod($bare, $spoken, new DateTime('2021-03-24 UTC'), DatePeriod::INCLUDE_END_DATE);
$iso = DatePeriod::createFromISO8601String('R2/2012-07-01T00:00:00Z/P7D');
$start = $period->start;
$dates = iterator_to_array($period);
foreach ($until as $key => $date) echo $key, ' ', $date->format('D j'), "\n";
$walk = $iso->getIterator();
$first = $walk->current();
$parts = get_object_vars($iso);
// %% stored and restored
$stored = serialize([$region, $zones, $between, $spoken, $period]);
$restored = unserialize($stored);
$exported = eval('return ' . var_export([$offset, $zones[2], $length, $iso], true) . ';');
echo $stored, "\n", json_encode($exported), "\n";
// %% subclasses keep their properties, and their __clone() runs
class Birthday extends DateTimeImmutable {
    public $guests = [];
    protected $cake = 'plain';
    private $age = 3;
    function __clone() { echo "cloned\n"; }
    function __debugInfo() { return ['age' => $this->age]; }
}
class Pause extends DateInterval {
    public $reason = 'tea';
    function __debugInfo() { return ['reason' => $this->reason]; }
}
class Home extends DateTimeZone {
    public $street;
    function __debugInfo() { return ['street' => $this->street]; }
}
$party = new Birthday('2020-02-29 15:00 UTC');
$party->guests = range(1, 3);
$next = $party->modify('+1 year');
$thawed = unserialize(serialize($next));
$made = [Birthday::createFromFormat('!Y', '1999'), Birthday::createFromMutable($bare), Birthday::createFromTimestamp(5)];
$pause = unserialize(serialize(new Pause('PT5M')));
var_dump($next, $pause, new Home('UTC'));
print_r($party);
// %% a cycle through a date is collected
$party->guests = [$party];
$pause->reason = $pause;
unset($party, $pause);
var_dump(gc_collect_cycles());
// %% the last warnings and errors stay on the heap
$overflowing = date_create('2021-02-30 24:00 UTC');
$warnings = DateTime::getLastErrors();
// %% until the next string
$refused = date_create('foo bar 99x ?');
$errors = date_get_last_errors();
// %% that has none
$clean = DateTime::createFromFormat('Y-m-d|', '2021-02-03');
var_dump(date_get_last_errors(), $clean < $overflowing, $clean == clone $clean, max($clean, $bare) === $bare);
// %% results of the functions
$parsed = date_parse('last day of february 2024 10:00 EDT +3 weekdays foo');
$formatted = date_parse_from_format('D, d M y H:i e+', 'Mon, 15 Aug 05 15:52 Europe/Oslo and more');
$calendar = [getdate(86400), localtime(0), localtime(0, true), idate('z', 86400 * 40), strtotime('next monday', 0)];
$changes = $zones[0]->getTransitions(1600000000, 1640000000);
$place = $zones[0]->getLocation();
$lists = [timezone_identifiers_list(DateTimeZone::ARCTIC | DateTimeZone::UTC), timezone_name_from_abbr('CET')];
$abbreviations = count(DateTimeZone::listAbbreviations(), COUNT_RECURSIVE);
// %% refusals
class Blank extends DateTime {
    function __construct() {}
}
foreach ([
    fn () => new DateTime('foo'),
    fn () => new DateTimeZone('Mars/Olympus'),
    fn () => new DateInterval('P1'),
    fn () => DateInterval::createFromDateString('noon'),
    fn () => new DatePeriod($bare, $length, 0),
    fn () => new DatePeriod($bare, 'P1D', 1),
    fn () => new DatePeriod(),
    fn () => new DatePeriod($bare, $length, 1, 2, 3),
    fn () => new DatePeriod($bare, $length, 1.5, null),
    fn () => $period->recurrences = 1,
    fn () => $bare->sub($spoken),
    fn () => $bare->setMicrosecond(-1),
    fn () => DateTime::createFromTimestamp(NAN),
    fn () => new Blank()->format('c'),
    fn () => new Blank() < $bare,
    fn () => $zones[0] == $zones[1],
    fn () => unserialize('O:8:"DateTime":0:{}'),
    fn () => [date_modify($bare, 'foo'), timezone_open('foo'), idate('x'), DateTime::RFC7231],
] as $attempt) {
    try {
        $attempt();
    } catch (Throwable $error) {
        echo $error::class, ': ', $error->getMessage(), "\n";
    }
}
unset($error);
// %% a subclass that declares a field of an interval, at a place that has run before
class Redeclaring extends DateInterval { public $d = 1; }
function redeclared() {
    $span = new Redeclaring('P3D'); echo $span->d, ' ';
    $span->d *= 2; echo $span->format('%d ');
    $span->d = 4; echo $span->format('%d ');
    $span->d++; echo $span->format('%d ');
    $given = $span->d = 7; $alias = &$given; $span->d = $given; echo $span->format('%d ');
    $read = &$span->d; echo $read, "\n";
}
redeclared(); redeclared();
