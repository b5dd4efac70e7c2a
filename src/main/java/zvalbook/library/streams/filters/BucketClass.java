package zvalbook.library.streams.filters;

import zvalbook.vm.runtime.bind.BuiltinClass;

/** What a user's filter sees of a bucket. */
@BuiltinClass(
        "final class StreamBucket { public $bucket = null; public string $data; public int $datalen; public int $dataLength; }")
final class BucketClass {
    private BucketClass() {}
}
