<?php
// %%
echo E_STRICT, " ", FILE_TEXT, " ", DATE_RFC7231, "\n";
