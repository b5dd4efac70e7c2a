<?php
// Debian package: php-deepcopy
// %% load
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'DeepCopy/autoload.php';
// %% a graph with a cycle
class Node { public $next; private $tags; function __construct(public $id, protected DateTimeInterface $at) { $this->tags = new ArrayObject([new stdClass]); } }
$a = new Node(1, new DateTime('2020-01-01 Europe/Paris')); $a->next = new Node(2, new DateTimeImmutable('@86400')); $a->next->next = $a;
$copy = DeepCopy\deep_copy($a); var_dump($copy->next->next === $copy, $copy->next === $a->next);
// %% filters
$copier = new DeepCopy\DeepCopy; $copier->addFilter(new DeepCopy\Filter\SetNullFilter, new DeepCopy\Matcher\PropertyNameMatcher('id'));
$copier->addFilter(new DeepCopy\Filter\KeepFilter, new DeepCopy\Matcher\PropertyMatcher('Node', 'at'));
$blank = $copier->copy($a); var_dump($blank->id);
// %% the SPL's lists, and intervals
$list = new SplDoublyLinkedList; $list[] = new DateInterval('P1DT2H'); $list[] = new DateTimeZone('Asia/Tokyo');
$lists = DeepCopy\deep_copy([$list, $list]); print_r($lists[1]);
// %% collect
unset($a, $copy, $copier, $blank); echo gc_collect_cycles(), "\n";
