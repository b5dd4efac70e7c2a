<?php
// %% generators of seeded cases. DATE_CASES sets how many each cell prints, and DATE_SEED which.
function one(...$choices) { return $choices[mt_rand(0, count($choices) - 1)]; }
function digits(int $from, int $to, int $width = 2) { return str_pad(mt_rand($from, $to), mt_rand(0, 4) ? $width : 1, '0', STR_PAD_LEFT); }
function word(string $words) { $word = one(...explode(' ', $words)); return one($word, $word, ucfirst($word), strtoupper($word)); }
function month() { return word('jan february mar april may jun july aug sept sep october nov december II IX XII V'); }
function weekday() { return word('mon monday tue tues wed wednesday thu thursday friday fri sat saturdays sun sunday'); }
function ordinal() { return word('next last this previous first second third fifth eighth twelfth'); }
function unit() { return word('sec second min minute hour day week fortnight month year weekday msec usec µsec') . one('', 's'); }
function region() {
    return one('Europe/London', 'America/New_York', 'Europe/Amsterdam', 'Australia/Lord_Howe', 'Australia/Sydney', 'UTC', 'Asia/Tehran',
        'America/Sao_Paulo', 'Europe/Dublin', 'Pacific/Apia', 'Asia/Kolkata', 'America/St_Johns', 'Africa/Casablanca', 'Europe/Moscow');
}
function zone() {
    return one(
        one('+', '-', 'GMT+') . digits(0, 14) . one('', ':' . digits(0, 59), digits(0, 59), ':30:15'),
        word('utc gmt est edt cest z a bst msk uct (cet) xyz'),
        one('America/Port-au-Prince', 'Etc/GMT+2', 'europe/paris', 'Japan', 'EST5EDT', 'US/Eastern', 'Foo/Bar'),
        region());
}
function day() {
    [$y, $year, $m, $d] = [one(mt_rand(1900, 2100), digits(0, 99), digits(0, 9999, 4)), mt_rand(1800, 2200), digits(0, 12), digits(0, 31)];
    [$name, $th, $gap] = [month(), one('', '', 'st', 'th'), one(' ', ' ', '-', '.', '', "\t")];
    return one("$year-$m-$d", "$m/$d$th", "$m/$d/$y", "$year/$m/$d", "$year-$m", "$y-$m-$d", "$d.$m.$y", "$d-$m-$year", "$d$th$gap$name$gap$y",
        "$name$gap$year", "$year$gap$name", "$name$gap$d$th, $y", "$name$gap$d$th", "$d$gap$name", "$year$m$d", "$name-$d-$y", "$y-$name-$d",
        $year . one('.', '-', '') . digits(1, 366, 3), $year . one('-W', 'W') . digits(1, 53) . one('', '-' . mt_rand(0, 7), mt_rand(0, 7)),
        one('+', '-') . mt_rand(0, 999999) . "-$m-$d", $name, "$year");
}
function clock() {
    [$h, $g, $i, $s, $colon] = [digits(0, 24), digits(1, 12), digits(0, 59), digits(0, 60), one(':', ':', '.')];
    $half = one('', ' ') . word('am pm a.m. p.m.');
    return one("$g$half", "$g$colon$i$half", "$g$colon$i$colon$s$half", "$g:$i:$s:" . mt_rand(0, 99999) . trim($half), "$h$colon$i", "T$h:$i",
        "$h$colon$i$colon$s", "$h:$i:$s." . digits(0, one(999, 999999999)), "$h$i", "t$h$i$s", word('back front') . " of $h" . one('', $half),
        word("noon midnight t$h"));
}
function relative() {
    return one(one('+', '-', '', '--', '+ ') . mt_rand(0, one(3, 30, 500)) . one(' ', '') . unit(), '+' . mt_rand(0, 30) . ' ' . unit(),
        ordinal() . ' ' . unit(), ordinal() . ' ' . weekday(), weekday(), word('first last') . ' day of', ordinal() . ' ' . weekday() . ' of',
        word('yesterday tomorrow today now ago'), mt_rand(1, 20) . ' ' . unit() . ' ago', one('', weekday()) . ' ' . word('next last this') . ' week',
        one('+', '-') . mt_rand(0, 3) . ' ' . weekday());
}
function standard() {
    $format = one('c', 'Y-m-d\TH:i:s.vO', 'Ymd\THis', 'Ymd\TG:i:s', 'Y:m:d H:i:s', 'd/M/Y:H:i:s O', '@U', '@-U.v', 'r', 'D M j H:i:s T Y');
    return moment(region())->format($format);
}
function damaged(string $text) {
    $at = mt_rand(0, strlen($text));
    return mt_rand(0, 4) ? $text : substr_replace($text, one('', ...str_split(' -:.09a/T,+')), $at, mt_rand(0, 1));
}
function text() { return damaged(implode(one(' ', ' ', ', '), array_map(fn () => one('day', 'clock', 'relative', 'zone', 'standard')(), range(0, mt_rand(0, 3))))); }
function duration() {
    $part = fn ($units) => implode(array_map(fn ($unit) => mt_rand(0, 2) ? '' : mt_rand(0, one(2, 40)) . $unit, str_split($units)));
    return 'P' . $part('YMWD') . one('T' . mt_rand(0, 30) . 'H' . $part('MS'), '');
}
function interval() { return mt_rand(0, 1) ? new DateInterval(duration()) : DateInterval::createFromDateString(relative() . ' ' . relative()); }
/** Mostly within hours or days of a change of the clocks. */
function moment(string $region) {
    $zone = new DateTimeZone($region);
    $change = one(951782400, ...array_column(array_slice($zone->getTransitions(0, 2100000000), 1), 'ts'));
    $at = $change + one(0, 0, 86400, -86400, mt_rand(-400, 400) * 86400) + one(mt_rand(-6, 6) * 1800, mt_rand(-90000, 90000));
    return DateTimeImmutable::createFromTimestamp($at + one(0, 0, 0, mt_rand(0, 999) / 1000))->setTimezone($zone);
}
function shown(DateTimeInterface|false $date) { return $date ? $date->format('x-m-d H:i:s.u e T U') : 'false'; }
function cases(callable $make) {
    for ($case = 0; $case < (getenv('DATE_CASES') ?: 25); $case++) {
        mt_srand((int) getenv('DATE_SEED') * 1000000 + $case);
        try {
            $results = $make(region());
        } catch (DateException $refusal) {
            $results = $refusal->getMessage();
        }
        echo strtr(json_encode($results, JSON_INVALID_UTF8_SUBSTITUTE | JSON_UNESCAPED_SLASHES), ['"' => '']), "\n";
    }
}
// %% date_parse()
cases(fn () => [$text = text(), array_values(date_parse($text))]);
// %% strtotime()
cases(fn ($region) => [date_default_timezone_set($region), $text = one(text(), relative()), strtotime($text, moment($region)->getTimestamp())]);
// %% the constructor
cases(fn ($region) => [$text = moment($region)->format('Y-m-d H:i ') . one('', $region, zone(), relative()), shown(new DateTime($text, new DateTimeZone($region)))]);
// %% modify()
cases(fn ($region) => [shown($date = moment($region)), $text = one(text(), relative(), clock() . ' ' . relative()), shown($date->modify($text))]);
// %% the setters
cases(fn ($region) => array_map(shown(...), [
    $date = moment($region),
    $date->setTime(mt_rand(-1, 4), mt_rand(-5, 70)),
    $date->setDate(...explode(' ', moment($region)->format('Y n j'))),
    $date->setISODate(mt_rand(1990, 2030), mt_rand(-3, 60), mt_rand(-1, 9)),
    unserialize(serialize($date)),
]));
// %% formats
cases(function ($region) {
    $letter = fn () => one(...str_split('djDlSzmnMFyYxXghGHaAisuvUeOPpT|+?')) . one('', ' ', '-', '/', ':', '\T', '#');
    $format = implode(array_map($letter, range(0, mt_rand(0, 5))));
    $text = damaged(moment($region)->format(strtr($format, ['|' => '', '+' => '', '#' => ';'])));
    return [$format, $text, array_values(date_parse_from_format($format, $text)), shown(DateTime::createFromFormat("!$format", $text))];
});
// %% diff()
cases(function ($region) {
    $from = moment($region);
    $to = one(moment($region), $from->setTimestamp($from->getTimestamp() + mt_rand(-3, 3) * 86400 + mt_rand(-6, 6) * 1800));
    $to = $to->setTimezone(new DateTimeZone(one($region, $region, $region, 'EDT', '+05:30', region())));
    return [shown($from), shown($to), ($span = $from->diff($to))->format('%R %y %m %d %h %i %s %f %a'), shown($from->add($span)), shown($to->sub($span))];
});
// %% add() and sub()
cases(fn ($region) => [shown($date = moment($region)), array_values((array) $span = interval()), shown($date->add($span)), shown($date->sub($span))]);
// %% periods
cases(function ($region) {
    [$start, $step, $dates] = [moment($region), interval(), []];
    foreach (new DatePeriod($start, $step, one(2, $start->add($step)->add($step)), mt_rand(0, 3)) as $key => $date) {
        if (array_push($dates, "$key {$date->format('c')}") > 3) break;
    }
    return [shown($start), array_values((array) $step), $dates];
});
// %% ISO 8601 intervals
cases(fn () => [$text = damaged(one('R3/', '') . one('2012-07-01T24:00:00Z/', '20130201T000000Z/') . duration()), DatePeriod::createFromISO8601String($text)]);
// %% zones
cases(fn ($region) => [$name = damaged(zone()), $zone = new DateTimeZone($name), $zone->getTransitions($at = moment($region)->getTimestamp(), $at + 20000000)]);
