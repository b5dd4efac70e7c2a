<?php
// %% a directive that only php.ini can set is read, and is not changed
foreach (['post_max_size', 'short_open_tag', 'allow_url_fopen', 'variables_order', 'disable_functions', 'sys_temp_dir'] as $name) {
    var_dump(ini_get($name), ini_set($name, '0'), ini_get($name));
}
// %% one that governs nothing here is remembered
foreach (['user_agent', 'default_socket_timeout', 'display_startup_errors', 'ignore_user_abort'] as $name) {
    var_dump(ini_set($name, '15'), ini_get($name));
    ini_restore($name);
    var_dump(ini_get($name));
}
// %% another spelling of the first value is taken
var_dump(ini_set('html_errors', 'off'), ini_get('html_errors'), ini_set('default_charset', 'utf-8'), ini_get('default_charset'));
// %% the include path is searched as an include searches it
$old = set_include_path('/no/such/folder:src/test/php/library');
foreach (['directives.php', './pom.xml', './directives.php', 'none.php', "a\0b", ''] as $name) {
    try { echo json_encode(basename(stream_resolve_include_path($name))), "\n"; } catch (ValueError $e) { echo $e->getMessage(), "\n"; }
}
set_include_path($old);
unset($e);
