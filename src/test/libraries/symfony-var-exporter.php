<?php
// Debian package: php-symfony-var-exporter
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/VarExporter/autoload.php';
// %% export
class Point { public $self; function __construct(private int $x = 0, protected array $tags = []) {} }
$point = new Point(3, ['at' => new DateTimeImmutable('2020-02-02 UTC'), 'list' => new ArrayObject([1.0]), 'set' => new SplObjectStorage]); $point->self = $point;
$code = Symfony\Component\VarExporter\VarExporter::export($point); echo $code, "\n";
// %% run the export
$again = eval("return $code;"); var_dump($again->self === $again);
// %% instantiate
$made = Symfony\Component\VarExporter\Instantiator::instantiate(Point::class, ['x' => 7]); print_r($made);
