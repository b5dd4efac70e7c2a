<?php
// Debian package: php-json-schema
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'JsonSchema/autoload.php';
// %% validate
$schema = json_decode('{"type":"object","required":["name","id"],"definitions":{"tag":{"type":"string","pattern":"^[a-z]+$","maxLength":3}},"properties":{"mail":{"format":"email"},"site":{"format":"uri"},"ip":{"format":"ipv4"},"at":{"format":"date-time"},"n":{"type":"number","multipleOf":0.5,"default":1},"on":{"type":"boolean"},"tags":{"type":"array","uniqueItems":true,"items":{"$ref":"#/definitions/tag"}}}}');
$data = json_decode('{"name":"Ada","mail":"ada@","site":"no site","ip":"1.2.3","at":"2020-13-01T00:00:00Z","n":1.2,"tags":["ok","Café","ok"]}');
$validator = new JsonSchema\Validator; $validator->validate($data, $schema);
foreach ($validator->getErrors() as $error) echo "[$error[property]] $error[message]\n";
// %% coerce, and fill in defaults
$request = (object) ['name' => 'Bo', 'id' => 1, 'on' => 'true', 'mail' => 'bo@example.org', 'at' => '2020-12-01T00:00:00.5+01:00']; $validator->reset();
$validator->validate($request, $schema, JsonSchema\Constraints\Constraint::CHECK_MODE_COERCE_TYPES | JsonSchema\Constraints\Constraint::CHECK_MODE_APPLY_DEFAULTS);
var_dump($validator->isValid()); echo json_encode($request), "\n";
