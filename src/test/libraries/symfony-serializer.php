<?php
// Debian package: php-symfony-serializer
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Symfony/Component/Serializer/autoload.php';
// %% to JSON and CSV
class Person { public ?DateTimeImmutable $bornAt = null; function __construct(private string $firstName, private int $age = 0) {} function getFirstName() { return $this->firstName; } function getAge() { return $this->age; } }
$serializer = new Symfony\Component\Serializer\Serializer(
    [new Symfony\Component\Serializer\Normalizer\DateTimeNormalizer, new Symfony\Component\Serializer\Normalizer\ArrayDenormalizer, new Symfony\Component\Serializer\Normalizer\PropertyNormalizer(null, new Symfony\Component\Serializer\NameConverter\CamelCaseToSnakeCaseNameConverter)],
    [new Symfony\Component\Serializer\Encoder\JsonEncoder, new Symfony\Component\Serializer\Encoder\CsvEncoder]);
$ada = new Person('Ada, L.', 36); $ada->bornAt = new DateTimeImmutable('1815-12-10 UTC');
$json = $serializer->serialize($ada, 'json'); $csv = $serializer->serialize([$ada, new Person('Bo')], 'csv'); echo $json, "\n", $csv;
// %% and back
$people = $serializer->deserialize('[{"first_name":"Cy","age":3},{"first_name":"Di"}]', 'Person[]', 'json');
$rows = $serializer->decode($csv, 'csv'); print_r($people); echo json_encode($rows), "\n";
// %% groups, from attributes
class Account { #[Symfony\Component\Serializer\Annotation\Groups(['open'])] public $name = 'ada'; public $secret = 'x'; }
$normalizer = new Symfony\Component\Serializer\Normalizer\PropertyNormalizer(new Symfony\Component\Serializer\Mapping\Factory\ClassMetadataFactory(new Symfony\Component\Serializer\Mapping\Loader\AnnotationLoader));
$open = $normalizer->normalize(new Account, null, ['groups' => 'open']); echo json_encode($open), "\n";
// %% a missing argument
try { $serializer->deserialize('{}', Person::class, 'json'); } catch (RuntimeException $e) { echo $e->getMessage(), "\n"; } unset($e);
