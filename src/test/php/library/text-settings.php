<?php
// %% an empty directive keeps the substitute, and restoring it does not
mb_substitute_character(0x41);
mb_substitute_character('long');
ini_set('mbstring.substitute_character', '');
var_dump(mb_substitute_character());
ini_restore('mbstring.substitute_character');
var_dump(mb_substitute_character());
