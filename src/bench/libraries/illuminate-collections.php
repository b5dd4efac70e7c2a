<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Illuminate/Collections/autoload.php';
$rounds = 100 * (int) ($argv[1] ?? 1); $sum = 0; mt_srand(1);
$orders = collect(range(1, 2000))->map(fn ($id) => ['id' => $id, 'customer' => ['name' => 'c' . mt_rand(1, 150), 'region' => 'r' . mt_rand(1, 8)], 'cents' => mt_rand(100, 99999), 'tags' => ['t' . mt_rand(1, 20), 't' . mt_rand(1, 20)]]);
for ($r = 0; $r < $rounds; $r++) {
    $report = $orders->where('cents', '>', 100 * ($r % 100))->groupBy('customer.region')->map(fn ($g) => [
        'total' => $g->sum('cents'), 'top' => $g->sortByDesc('cents')->take(3)->pluck('id')->all(),
        'customers' => $g->pluck('customer.name')->unique()->count(), 'tags' => $g->flatMap(fn ($o) => $o['tags'])->countBy()->sortKeys()->all(),
    ])->sortKeys();
    $lazy = $orders->lazy()->filter(fn ($o) => ($o['id'] + $r) % 3 === 0)->chunk(25)->map(fn ($c) => $c->max('cents'))->sum();
    $sum = crc32($sum . $report->toJson() . $lazy);
}
echo $sum, "\n";
