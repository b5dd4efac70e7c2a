<?php
// %% the minutes of an offset that ends in a colon
foreach (['+03: 30', '-03: 3x', '+03:+30', '+00:-30', '+03:', '+3: 30', '+3:: 4', '+03:30: 15'] as $offset) {
    echo $offset, ' ', date_parse_from_format('P', $offset)['zone'], ' ', date_parse("12:00 $offset")['zone'], "\n";
}
// %% a reset keeps the kind of the zone
foreach (['Europe/Paris', 'UTC', '+02:00', 'CEST'] as $zone) {
    echo json_encode(array_slice(date_parse_from_format('e!', $zone), 11)), date_create_from_format('e!', $zone)->format('c e'), "\n";
}
