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
