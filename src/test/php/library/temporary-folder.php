<?php
// %% TMPDIR counts until the folder is first needed
putenv('TMPDIR=/var/tmp/');
$first = sys_get_temp_dir();
// %% and no longer
putenv('TMPDIR=/tmp');
$second = sys_get_temp_dir();
echo dirname(stream_get_meta_data(tmpfile())['uri']) === realpath($first) ? 'same' : 'other';
