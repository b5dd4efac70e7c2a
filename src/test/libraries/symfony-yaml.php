<?php
// Debian package: php-symfony-yaml
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/Yaml/autoload.php';
// %% parse
$config = Symfony\Component\Yaml\Yaml::parse(<<<'YAML'
    base: &base { host: localhost, ports: [80, 0x1BB, 0o17], ratio: 1.5e3, on: true, none: ~ }
    live:
      <<: *base
      since: 2001-12-14
      name: "caf\u00e9"
      text: |
        two
        lines
      raw: !!binary aGVsbG8=
    YAML);
echo json_encode($config), "\n";
// %% dump
$text = Symfony\Component\Yaml\Yaml::dump($config, 3, 2, Symfony\Component\Yaml\Yaml::DUMP_MULTI_LINE_LITERAL_BLOCK);
echo $text;
// %% objects, dates and tags
$flags = Symfony\Component\Yaml\Yaml::PARSE_OBJECT_FOR_MAP | Symfony\Component\Yaml\Yaml::PARSE_DATETIME | Symfony\Component\Yaml\Yaml::PARSE_CUSTOM_TAGS | Symfony\Component\Yaml\Yaml::PARSE_CONSTANT;
$map = Symfony\Component\Yaml\Yaml::parse("at: 2016-05-27T10:00:00+02:00\nmine: !mine [1]\nsize: !php/const PHP_INT_SIZE", $flags);
var_dump($map);
// %% an error
try { Symfony\Component\Yaml\Yaml::parse("a: [1\nb: 2"); } catch (Symfony\Component\Yaml\Exception\ParseException $e) { echo $e->getMessage(), "\n"; } unset($e);
