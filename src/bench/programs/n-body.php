<?php
// A physics step on objects with float properties.
final class Body {
    public function __construct(
        public float $x, public float $y, public float $z,
        public float $vx, public float $vy, public float $vz, public readonly float $mass,
    ) {}
}

final class Simulation {
    /** @param list<Body> $bodies */
    public function __construct(private array $bodies) {}

    public function advance(float $dt): void {
        $count = count($this->bodies);
        foreach ($this->bodies as $i => $a) {
            for ($j = $i + 1; $j < $count; $j++) {
                $b = $this->bodies[$j];
                $dx = $a->x - $b->x; $dy = $a->y - $b->y; $dz = $a->z - $b->z;
                $squared = $dx * $dx + $dy * $dy + $dz * $dz + 0.01;
                $pull = $dt / ($squared * sqrt($squared));
                $a->vx -= $dx * $b->mass * $pull; $a->vy -= $dy * $b->mass * $pull; $a->vz -= $dz * $b->mass * $pull;
                $b->vx += $dx * $a->mass * $pull; $b->vy += $dy * $a->mass * $pull; $b->vz += $dz * $a->mass * $pull;
            }
        }
        foreach ($this->bodies as $body) {
            $body->x += $dt * $body->vx; $body->y += $dt * $body->vy; $body->z += $dt * $body->vz;
        }
    }

    public function spread(): float {
        return array_sum(array_map(fn (Body $body) => abs($body->x) + abs($body->y), $this->bodies));
    }
}

$bodies = [];
for ($i = 0; $i < 8; $i++) $bodies[] = new Body($i - 4, $i % 3, $i % 2, 0, 0.1 * $i, 0, 1 + $i / 8);
$simulation = new Simulation($bodies);
for ($step = 0; $step < 400000; $step++) $simulation->advance(0.001);
printf("%.6f\n", $simulation->spread());
