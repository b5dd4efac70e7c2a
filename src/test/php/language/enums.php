<?php
// Enumerations: cases are objects that are made at first use and never freed.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
interface Coloured { function colour(): string; }
enum Suit: string implements Coloured {
    case Hearts = 'H';
    case Spades = 'S' . 'p';
    const Wild = self::Spades;
    function colour(): string { return match ($this) { self::Hearts => 'red', self::Spades => 'black' }; }
    static function first(): self { return self::cases()[0]; }
}
enum Level: int { case Low = 1; case High = 2; }
enum Toggle { case On; case Off; }
// %% the class holds each case
$a = Suit::Hearts; $b = Suit::Hearts;
// %%
$a = Toggle::Off; $b = Suit::Wild;
// %%
$a = Toggle::cases(); $b = Suit::first()->name; echo Suit::Wild->value, Suit::Hearts->colour();
// %% from and tryFrom
$a = Level::from('2'); $b = Suit::tryFrom('x');
attempt(fn() => Level::from(3)); attempt(fn() => Suit::from('x')); attempt(fn() => Level::from('x'));
attempt(fn() => Toggle::from(1));
// %% comparison
var_dump($a === Level::High, $a == Level::Low, $a > Level::Low, $a < Level::Low, $a == 2, $a == true);
var_dump($a instanceof Level, $a instanceof BackedEnum, Toggle::On instanceof BackedEnum,
    Toggle::On instanceof UnitEnum);
// %% dumps
var_dump($a); print_r($a); print_r(Toggle::On); var_export([Suit::Hearts]); echo get_debug_type($a), gettype($a);
// %% a case cannot be made, copied or changed
attempt(fn() => new Suit); attempt(fn() => clone $a); attempt(fn() => $a->value = 5); attempt(fn() => $a->other = 1);
attempt(function () use ($a) { unset($a->name); }); attempt(function () use ($a) { $r = &$a->value; });
// %% nor be a key or a string
attempt(fn() => [$a => 1]); attempt(fn() => "$a"); attempt(fn() => Suit::Clubs); attempt(fn() => Toggle::On->value);
attempt(fn() => match ($a) { Level::Low => 1 });
// %% in constant expressions
const DEFAULT_SUIT = Suit::Spades;
class Card { const NAME = Suit::Hearts->name; public Suit $suit = Suit::Hearts; }
function play(Suit $suit = DEFAULT_SUIT) { return $suit; }
$a = new Card; $b = play(); echo Card::NAME, constant('Level::Low')->value; attempt(fn() => play('H'));
// %% a case is never a possible root
$a = [Toggle::On]; $b = Toggle::On; $b = null; var_dump(enum_exists('Suit'), enum_exists('Card'));
// %%
enum Twice: int { case A = 1; case B = 1; }
Twice::A;
// %%
enum Stateful { public $p; }
