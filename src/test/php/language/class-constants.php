<?php
// Class constants and constant expressions.
// %%
function attempt(Closure $work) {
    try { var_dump($work()); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
class Limits {
    const SMALL = 2;
    const LARGE = self::SMALL ** 10;
    const NAME = 'limit' . 's';
    const LIST = [self::SMALL, 'k' => self::NAME];
    const FORWARD = Later::VALUE . '!';
    final protected const GUARDED = 1;
    private const HIDDEN = 2;
    const float RATE = 1;
    public $default = self::FORWARD;
    static function small() { return self::SMALL . static::SMALL; }
}
class Wider extends Limits { const SMALL = 3; }
// %%
var_dump(Limits::LARGE, Wider::LARGE, Wider::small(), Limits::RATE, Wider::class, Missing::class);
// %% reading one shares its block
$a = Limits::LIST; $b = Wider::LIST; $c = Limits::NAME;
// %% evaluation waits for first use, and can be tried again
attempt(fn() => Limits::FORWARD); attempt(fn() => new Limits);
// %%
class Later { const VALUE = 'later'; }
$a = Limits::FORWARD; $b = new Limits;
// %% by name
$c = 'SMALL'; echo $b::SMALL, Wider::{$c}, constant('Wider::SMALL'), Limits::LIST['k'][0], Limits::{'class'};
var_dump(defined('Limits::SMALL'), defined('Limits::HIDDEN'), isset(Limits::LIST['nope']));
// %% mistakes
attempt(fn() => Limits::NOPE); attempt(fn() => Limits::GUARDED); attempt(fn() => Limits::HIDDEN);
attempt(fn() => Wider::HIDDEN);
attempt(fn() => Limits::{[$c]}); attempt(fn() => $c::class);
// %%
class Loop { const A = self::B; const B = self::A; }
Loop::A;
// %%
class Typed { const int N = WORD; }
define('WORD', 'word');
Typed::N;
// %% the operators of constant expressions
class Computed {
    const ALL = [Later::VALUE[0], Wider::SMALL > 2 ? 'y' : 'n', Limits::LIST['x'] ?? null, -Wider::SMALL,
        !Wider::SMALL, ...Limits::LIST];
}
$a = Computed::ALL; $b = null;
// %% magic constants
class Where { const HERE = __CLASS__; function am() { return [__CLASS__, __METHOD__, __FUNCTION__, __LINE__]; } }
$a = (new Where)->am(); $b = Where::HERE;
// %%
class Overrides extends Limits { const GUARDED = 2; }
