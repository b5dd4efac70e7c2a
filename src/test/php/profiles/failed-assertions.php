<?php
// %% a failed assertion warns in 7.4, and throws since 8.0
function attempt(Closure $call) { try { var_dump($call()); } catch (AssertionError $e) { echo 'thrown: ', $e->getMessage(), "\n"; } }
attempt(fn () => assert(1 > 2));
attempt(fn () => assert(false, 'the stock check'));
// %% called through its name, it has no text
attempt(function () { $name = 'assert'; return $name(false); });
