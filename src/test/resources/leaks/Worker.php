<?php
// A queue worker on real libraries. The three lines that end in a comment each leak.

use Illuminate\Container\Container;
use Monolog\Handler\FingersCrossedHandler;
use Monolog\Handler\NullHandler;
use Monolog\Logger;
use Symfony\Component\EventDispatcher\EventDispatcher;

require 'Monolog/autoload.php';
require 'Symfony/Component/EventDispatcher/autoload.php';
require 'Illuminate/Container/autoload.php';

class Order
{
    public string $items;

    public function __construct(public int $id)
    {
        $this->items = str_repeat("sku-$id;", 100);
    }
}

class Payment {}

class Session
{
    public function __construct(public Logger $log) {}
}

class Paid
{
    public function __construct(public Order $order) {}
}

class Worker
{
    public function __construct(private Logger $log, private EventDispatcher $events, private Container $services) {}

    public function handle(int $id): void
    {
        $order = new Order($id); // Order
        $payment = new Payment;
        $this->events->addListener('failed', static fn () => $payment); // Closure
        $this->services->instance("session.$id", $this->services->make(Session::class)); // Session
        $this->events->dispatch(new Paid($order));
    }
}

$log = new Logger('worker', [new FingersCrossedHandler(new NullHandler)]);
$events = new EventDispatcher;
$events->addListener(Paid::class, fn (Paid $paid) => $log->info('paid', ['order' => $paid->order]));
$services = new Container;
$services->instance(Logger::class, $log);
$services->instance(EventDispatcher::class, $events);
$services->instance(Container::class, $services);
$worker = $services->make(Worker::class);
