<?php
// %% there is no request
function attempt(callable $action) {
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
$_GET['page'] = '2';
foreach ([INPUT_GET, INPUT_POST, INPUT_COOKIE, 3, 99] as $type) {
    attempt(fn () => [filter_has_var($type, 'page'), filter_input($type, 'page'), filter_input_array($type)]);
}
// %% what a missing variable gives
foreach ([FILTER_NULL_ON_FAILURE, FILTER_THROW_ON_FAILURE, FILTER_NULL_ON_FAILURE | FILTER_THROW_ON_FAILURE] as $flags) {
    attempt(fn () => filter_input(INPUT_GET, 'page', FILTER_VALIDATE_INT, $flags));
    attempt(fn () => filter_input(INPUT_GET, 'page', FILTER_VALIDATE_INT, ['flags' => $flags, 'options' => ['default' => 1]]));
    attempt(fn () => filter_input_array(INPUT_GET, ['flags' => $flags]));
}
attempt(fn () => [filter_input(INPUT_GET, 'page', 1), filter_input_array(INPUT_GET, 1)]);
// %% the server's variables
attempt(fn () => array_keys(filter_input_array(INPUT_SERVER)));
attempt(fn () => [filter_has_var(INPUT_SERVER, 'argc'), filter_input(INPUT_SERVER, 'DOCUMENT_ROOT', FILTER_VALIDATE_BOOL)]);
attempt(fn () => filter_input_array(INPUT_SERVER, ['DOCUMENT_ROOT' => FILTER_DEFAULT, 'none' => FILTER_DEFAULT]));
// %% constants that libraries name
attempt(fn () => [gettype(PHP_BINARY), PHP_SHLIB_SUFFIX, PHP_FD_SETSIZE]);
attempt(fn () => array_filter(get_defined_constants(), fn ($name) => str_starts_with($name, 'LOG_'), ARRAY_FILTER_USE_KEY));
