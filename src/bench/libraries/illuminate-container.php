<?php
error_reporting(E_ALL & ~E_DEPRECATED & ~E_USER_DEPRECATED);
set_include_path('/usr/share/php');
require 'Illuminate/Container/autoload.php';
$rounds = 210 * (int) ($argv[1] ?? 1); $sum = 0;
interface Clock { public function now(): int; }
interface Store { public function put(string $key, int $value): int; }
final class Ticks implements Clock { private int $at = 0; public function now(): int { return ++$this->at; } }
final class Memory implements Store { private array $rows = []; public function put(string $key, int $value): int { $this->rows[$key] = $value; return count($this->rows); } }
final class Nowhere implements Store { public function put(string $key, int $value): int { return 0; } }
final class Audit { public function __construct(public Clock $clock, public Store $store) {} }
final class Orders { public function __construct(public Store $store, public Audit $audit, public int $limit = 10) {} }
final class Checkout {
    public function __construct(private Orders $orders, private Clock $clock) {}
    public function handle(Audit $audit, int $id): int { return $this->orders->store->put("order $id", $this->clock->now()) + $audit->clock->now(); }
}
for ($r = 0; $r < $rounds; $r++) {
    $app = new Illuminate\Container\Container;
    $app->singleton(Clock::class, Ticks::class);
    $app->scoped(Store::class, fn () => new Memory);
    $app->when(Audit::class)->needs(Store::class)->give(Nowhere::class);
    $app->alias(Checkout::class, 'checkout');
    $app->afterResolving(Orders::class, function (Orders $orders) { $orders->limit++; });
    for ($id = 0; $id < 150; $id++) {
        $sum = crc32($sum . $app->call([$app['checkout'], 'handle'], ['id' => $id]));
        if ($id % 20 === 0) $app->forgetScopedInstances();
    }
}
echo $sum, "\n";
