<?php
// Shortest paths on a grid with a binary heap written in PHP, and an edit distance on a table of rows.
final class MinHeap {
    private array $items = [];
    private int $size = 0;

    public function isEmpty(): bool { return $this->size === 0; }

    public function push(int $priority, int $value): void {
        $at = $this->size++;
        while ($at > 0 && $this->items[$parent = ($at - 1) >> 1][0] > $priority) {
            $this->items[$at] = $this->items[$parent];
            $at = $parent;
        }
        $this->items[$at] = [$priority, $value];
    }

    public function pop(): array {
        $top = $this->items[0];
        $last = $this->items[--$this->size];
        for ($at = 0; ($child = 2 * $at + 1) < $this->size; $at = $child) {
            if ($child + 1 < $this->size && $this->items[$child + 1][0] < $this->items[$child][0]) $child++;
            if ($last[0] <= $this->items[$child][0]) break;
            $this->items[$at] = $this->items[$child];
        }
        $this->items[$at] = $last;
        return $top;
    }
}

function shortestPath(array $costs, int $side): int {
    $best = [0 => 0];
    $heap = new MinHeap;
    $heap->push(0, 0);
    while (!$heap->isEmpty()) {
        [$distance, $cell] = $heap->pop();
        if ($distance > $best[$cell]) continue;
        foreach ([[0, 1], [1, 0], [0, -1], [-1, 0]] as [$dy, $dx]) {
            $y = intdiv($cell, $side) + $dy;
            $x = $cell % $side + $dx;
            if (!isset($costs[$y][$x])) continue;
            $next = $y * $side + $x;
            if ($distance + $costs[$y][$x] < ($best[$next] ?? PHP_INT_MAX)) {
                $heap->push($best[$next] = $distance + $costs[$y][$x], $next);
            }
        }
    }
    return $best[$side * $side - 1];
}

function editDistance(string $a, string $b): int {
    $table = [range(0, strlen($b))];
    for ($i = 1; $i <= strlen($a); $i++) {
        $table[$i] = [$i];
        for ($j = 1; $j <= strlen($b); $j++) {
            $change = $table[$i - 1][$j - 1] + ($a[$i - 1] === $b[$j - 1] ? 0 : 1);
            $table[$i][$j] = min($change, min($table[$i - 1][$j], $table[$i][$j - 1]) + 1);
        }
    }
    return $table[strlen($a)][strlen($b)];
}

$total = 0;
for ($round = 1, $x = 1; $round <= 24; $round++) {
    $costs = [];
    for ($cell = 0; $cell < 40000; $cell++) $costs[intdiv($cell, 200)][] = 1 + ($x = $x * 48271 % 2147483647) % 9;
    $total += shortestPath($costs, 200) + editDistance(str_repeat(md5("$round"), 16), str_repeat(sha1("$round"), 12));
}
echo $total, "\n";
