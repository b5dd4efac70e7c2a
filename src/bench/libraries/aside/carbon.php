<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Carbon/autoload.php';
$rounds = 3800 * (int) ($argv[1] ?? 1); $sum = 0; mt_srand(1);
Carbon\CarbonImmutable::setTestNow('2024-03-01 12:00:00');
$zones = ['UTC', 'Europe/Paris', 'America/New_York', 'Asia/Tokyo'];
for ($r = 0; $r < $rounds; $r++) {
    $start = Carbon\CarbonImmutable::create(2020 + $r % 6, mt_rand(1, 12), mt_rand(1, 28), mt_rand(0, 23), 30, 0, $zones[$r % 4]);
    $due = $start->addWeekdays(mt_rand(1, 9))->endOfDay()->setTimezone($zones[($r + 1) % 4]);
    $sum = crc32($sum . $due->isoFormat('dddd D MMMM YYYY, HH:mm') . $due->diffInHours($start) . $start->startOfQuarter()->toIso8601String()
        . $due->diffForHumans($start) . Carbon\CarbonImmutable::parse($due->toRfc2822String())->weekOfYear);
}
echo $sum, "\n";
