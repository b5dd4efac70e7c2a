<?php
// %% control characters in the text of a failed assertion, whether it is thrown or is a warning
function complaint(string $line): string {
    try {
        @assert($line === "a\r\n" || $line === 'it\'s $1');
        return error_get_last()['message'];
    } catch (AssertionError $e) {
        return $e->getMessage();
    }
}
echo json_encode(strstr(strstr(complaint('a'), '$line'), ')', true));
