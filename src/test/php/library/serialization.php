<?php
// %%
function attempt(callable $action) {
    try { echo json_encode($action()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Item { public int $id = 1; protected $tags = ['x']; private $price = 1.5; }
class Sleepy { public $kept = 1; public $lost = 2; function __sleep() { return ['kept', 'missing']; } function __wakeup() { echo "awake\n"; } }
class Modern { public $n; function __serialize() { return [5, 'k' => [1]]; } function __unserialize($data) { $this->n = $data; } }
enum Suit { case Hearts; }
$item = new Item; $number = 1;
$text = serialize([$item, $item, &$number, &$number, Suit::Hearts, Suit::Hearts, [], 'a', 'long', null, true, -INF]);
echo $text;
// %%
$copy = unserialize($text);
// %%
$text = serialize([new Sleepy, new Modern]); echo $text; $copy = unserialize($text);
// %%
$copy = unserialize($text, ['allowed_classes' => ['modern']]); echo serialize($copy);
// %%
$copy = [1]; $copy[] = &$copy; $text = serialize($copy); echo $text; $again = unserialize($text);
// %%
foreach (['', 'i:1;x', 's:5:"a";', 'a:1:{i:0;', 'a:1:{d:1;i:1;}', 'R:1;', 'O:4:"Item":1:{s:2:"id";s:1:"x";}', 'O:4:"Item":1:{s:4:"tags";i:1;}',
    'O:7:"Closure":0:{}', 'E:6:"Suit:X";', 'a:1:{i:0;a:1:{i:0;a:1:{i:0;N;}}}'] as $bad) {
    attempt(fn() => unserialize($bad, ['max_depth' => 2]));
}
attempt(fn() => serialize(fn() => 1)); attempt(fn() => unserialize('N;', ['allowed_classes' => 1]));
// %% the format of Serializable
class Legacy implements Serializable { function serialize() { return 'own'; } function unserialize($data) { echo $data; } }
echo $text = serialize(new Legacy); $copy = unserialize($text);
