package zvalbook.library.streams.filters;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Handle;
import zvalbook.library.streams.core.Resources;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.UserCalls;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** The functions by which a user's filter takes buckets from one brigade and gives them to the other. */
final class BucketFunctions {
    private static final String CLASS = "StreamBucket";
    private static final PhpString BUCKET = PhpString.permanent("bucket");
    private static final PhpString DATA = PhpString.permanent("data");
    private static final PhpString OLD_LENGTH = PhpString.permanent("datalen");
    private static final PhpString LENGTH = PhpString.permanent("dataLength");

    /** A brigade, as a resource. */
    static final class Brigade extends Handle {
        private static final String KIND = "userfilter.bucket brigade";

        private final Deque<StreamFilter.Bucket> buckets;

        Brigade(Streams streams, Deque<StreamFilter.Bucket> buckets) {
            super(streams, KIND);
            this.buckets = buckets;
        }

        private static Deque<StreamFilter.Bucket> of(Call call, Value argument) {
            return Resources.of(call, 1, argument, Brigade.class, KIND).buckets;
        }
    }

    /** A bucket, as a resource. */
    private static final class BucketResource extends Handle {
        private static final String KIND = "userfilter.bucket";
        private static final int STRUCT_BYTES = 48;

        private final StreamFilter.Bucket bucket;

        /** The brigade that it was put in last. */
        private @Nullable Deque<StreamFilter.Bucket> brigade;

        BucketResource(Streams streams, StreamFilter.Bucket bucket) {
            super(streams, KIND);
            this.bucket = bucket;
            allocate(STRUCT_BYTES);
            allocate(bucket.bytes.length);
        }
    }

    private BucketFunctions() {}

    @Builtin("stream_bucket_make_writeable($brigade): ?StreamBucket")
    static @Nullable PhpObject takeFirst(Call call, Value brigade) {
        StreamFilter.Bucket bucket = Brigade.of(call, brigade).poll();
        return bucket == null ? null : objectFor(call, bucket);
    }

    @Builtin("stream_bucket_new($stream, string $buffer): StreamBucket")
    static PhpObject create(Call call, Value stream, PhpString buffer) {
        Stream.of(call, 1, stream);
        return objectFor(call, new StreamFilter.Bucket(buffer.toByteArray()));
    }

    private static PhpObject objectFor(Call call, StreamFilter.Bucket bucket) {
        Vm vm = call.vm();
        Value resource = call.hold(new BucketResource(Streams.of(vm), bucket));
        PhpObject object = call.hold(vm.newObject(hasClass(vm) ? CLASS : "stdClass"));
        UserCalls.setProperty(vm, object, BUCKET, resource);
        UserCalls.setProperty(vm, object, DATA, call.hold(call.heap().newString(bucket.bytes.clone())));
        UserCalls.setProperty(vm, object, OLD_LENGTH, PhpInt.of(bucket.bytes.length));
        if (hasClass(vm)) {
            UserCalls.setProperty(vm, object, LENGTH, PhpInt.of(bucket.bytes.length));
        }
        return object.retain();
    }

    /** Before PHP 8.4 a bucket is a plain object. */
    private static boolean hasClass(Vm vm) {
        return vm.classes().find(CLASS) != null;
    }

    @Builtin("stream_bucket_append($brigade, #[Unchecked] StreamBucket $bucket): void")
    static void append(Call call, Value brigade, Value bucket) {
        Deque<StreamFilter.Bucket> target = Brigade.of(call, brigade);
        target.addLast(bucketOf(call, bucket, target));
    }

    @Builtin("stream_bucket_prepend($brigade, #[Unchecked] StreamBucket $bucket): void")
    static void prepend(Call call, Value brigade, Value bucket) {
        Deque<StreamFilter.Bucket> target = Brigade.of(call, brigade);
        target.addFirst(bucketOf(call, bucket, target));
    }

    /** With the object's data as it is now, and taken out of any brigade that it was in. */
    private static StreamFilter.Bucket bucketOf(Call call, Value argument, Deque<StreamFilter.Bucket> target) {
        if (!(argument instanceof PhpObject object)
                || (hasClass(call.vm()) && !call.vm().instanceOf(object, CLASS))) {
            throw call.wrongType(2, hasClass(call.vm()) ? CLASS : "object", argument);
        }
        Value handle = read(call, object, BUCKET);
        if (!(handle instanceof BucketResource resource)) {
            throw call.typeError(
                    call.functionName() + "(): supplied " + (handle instanceof PhpResource ? "resource" : "argument")
                            + " is not a valid " + BucketResource.KIND + " resource");
        }
        if (read(call, object, DATA) instanceof PhpString data) {
            resource.bucket.bytes = data.toByteArray();
        }
        if (resource.brigade != null) {
            resource.brigade.removeLastOccurrence(resource.bucket);
        }
        resource.brigade = target;
        return resource.bucket;
    }

    private static Value read(Call call, PhpObject object, PhpString name) {
        return call.hold(call.handlersOf(object).property(name, null).read(PropertyAccess.Mode.QUIET));
    }
}
