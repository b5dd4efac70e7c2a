<?php
// %% permissions are printed in octal
echo new ReflectionParameter('mkdir', 'permissions'), "\n";
// %% a final class that needs no constructor
$secret = (new ReflectionClass(SensitiveParameterValue::class))->newInstanceWithoutConstructor();
