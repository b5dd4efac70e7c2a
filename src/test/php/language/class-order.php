<?php
// %% a signature may name the class whose declaration started the autoloading
spl_autoload_register(function ($class) {
    echo "$class\n";
    if ($class === 'A') {
        class A { public function f(): B {} public function g(): A {} }
    } elseif ($class === 'B') {
        class B extends A { public function f(): C {} public function g(): D {} }
    } elseif ($class === 'C') {
        class C extends B {}
    } else {
        class D extends A {}
    }
});
var_dump(new C instanceof A);
