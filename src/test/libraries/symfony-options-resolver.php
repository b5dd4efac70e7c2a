<?php
// Debian package: php-symfony-options-resolver
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/OptionsResolver/autoload.php';
// %% defaults
$resolver = new Symfony\Component\OptionsResolver\OptionsResolver;
$resolver->setDefaults(['encryption' => null, 'port' => fn (Symfony\Component\OptionsResolver\Options $o) => $o['encryption'] === 'ssl' ? 465 : 25]);
$resolver->setDefault('spool', function (Symfony\Component\OptionsResolver\OptionsResolver $spool) { $spool->setDefaults(['type' => 'file', 'sizes' => [1]])->setAllowedTypes('sizes', 'int[]'); });
$resolver->define('host')->required()->allowedTypes('string')->normalize(fn ($o, $host) => strtolower($host));
$options = $resolver->resolve(['host' => 'Mail.Example.ORG', 'encryption' => 'ssl']); echo json_encode($options), "\n";
// %% errors
foreach ([[], ['host' => 1], ['host' => 'h', 'prot' => 1], ['host' => 'h', 'spool' => ['sizes' => ['x']]]] as $given) {
    try { $resolver->resolve($given); } catch (InvalidArgumentException $e) { echo $e->getMessage(), "\n"; }
}
unset($e);
