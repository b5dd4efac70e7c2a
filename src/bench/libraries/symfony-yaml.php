<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/Yaml/autoload.php';
$rounds = 100 * (int) ($argv[1] ?? 1); $sum = 0; mt_srand(1);
$services = [];
for ($i = 0; $i < 60; $i++) $services["service_$i"] = [
    'image' => 'app:' . mt_rand(1, 99) . '.' . mt_rand(0, 9), 'replicas' => mt_rand(1, 12), 'weight' => mt_rand(1, 999) / 8, 'public' => $i % 3 === 0,
    'ports' => [mt_rand(1000, 9999), 443], 'script' => "cd /srv/$i\nrun --once\n",
    'environment' => ['NAME' => "it's #$i", 'EMPTY' => null, 'LIMITS' => ['cpu' => mt_rand(1, 8), 'memory' => mt_rand(1, 64) . 'G']],
];
for ($r = 0; $r < $rounds; $r++) {
    $services['service_' . $r % 60]['replicas'] = $r;
    $text = Symfony\Component\Yaml\Yaml::dump(['services' => $services], 3 + $r % 2, 2, Symfony\Component\Yaml\Yaml::DUMP_MULTI_LINE_LITERAL_BLOCK);
    $sum = crc32($sum . json_encode(Symfony\Component\Yaml\Yaml::parse($text)));
}
echo $sum, "\n";
