<?php
// A report from rows as a database would give them: parsing, grouping, events, sorting and a template.
final class Events {
    private array $listeners = [];
    public function on(string $name, callable $listener): void { $this->listeners[$name][] = $listener; }
    public function emit(string $name, array $payload): void {
        foreach ($this->listeners[$name] ?? [] as $listener) $listener($payload);
    }
}

function lines(int $count): Generator {
    $regions = ['north', 'south', 'east', 'west'];
    for ($i = 1, $x = 7; $i <= $count; $i++) {
        $x = $x * 48271 % 2147483647;
        yield implode(',', [$i, 'customer-' . $x % 500, $regions[$x % 4], 1 + $x % 9, $x % 10000]);
    }
}

function parse(string $line): array {
    [$id, $customer, $region, $quantity, $cents] = explode(',', trim($line));
    return ['id' => (int) $id, 'customer' => $customer, 'region' => ucfirst($region), 'total' => (int) $quantity * (int) $cents];
}

function render(array $rows): string {
    $html = "<table>\n";
    foreach ($rows as $row) {
        $name = htmlspecialchars($row['customer']);
        $html .= sprintf("<tr><td>%s</td><td>%d</td><td>%s</td></tr>\n", $name, $row['orders'], number_format($row['total'] / 100, 2));
    }
    return $html . "</table>\n";
}

$events = new Events;
$byRegion = [];
$events->on('order', function (array $order) use (&$byRegion) {
    $byRegion[$order['region']] = ($byRegion[$order['region']] ?? 0) + $order['total'];
});
$checksum = 0;
for ($round = 0; $round < 100; $round++) {
    $customers = [];
    foreach (lines(15000) as $line) {
        $order = parse($line);
        $customers[$order['customer']] ??= ['customer' => $order['customer'], 'orders' => 0, 'total' => 0];
        $customers[$order['customer']]['orders']++;
        $customers[$order['customer']]['total'] += $order['total'];
        if ($order['total'] > 20000) $events->emit('order', $order);
    }
    usort($customers, fn (array $a, array $b) => [$b['total'], $a['customer']] <=> [$a['total'], $b['customer']]);
    $checksum ^= crc32(render($customers) . json_encode($byRegion));
}
echo $checksum, "\n";
