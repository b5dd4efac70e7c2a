<?php
// %% a wrapper that throws while an include reads from it is not told to close
class Failing
{
    public $context;

    public function __call($method, $arguments)
    {
        echo $method, ' ';
        return $method === 'stream_read' ? throw new RuntimeException('unreadable') : $method === 'stream_open';
    }
}
stream_wrapper_register('failing', Failing::class);
try {
    include 'failing://code';
} catch (RuntimeException $error) {
    echo $error->getMessage();
}
unset($error);
