<?php
// %% E_USER_ERROR is deprecated only in newer versions
set_error_handler(function ($level, $message) { echo "$level $message\n"; });
$handled = trigger_error('the platform is too old', E_USER_ERROR);
