<?php
// What PHP 8 deprecates runs without a word in 7.4.
// %% a function and a method
$latin = bin2hex(utf8_decode('café'));
$storage = new SplObjectStorage;
$storage->attach(new stdClass);
echo count($storage), "\n";
unset($storage);
