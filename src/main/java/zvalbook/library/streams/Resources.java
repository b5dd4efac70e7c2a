package zvalbook.library.streams;

import zvalbook.heap.PhpResource;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions on a resource of any kind. */
final class Resources {
    private Resources() {}

    @Builtin("get_resource_id($resource): int")
    static long getResourceId(Call call, Value resource) {
        return of(call, 1, resource).id();
    }

    @Builtin("get_resource_type($resource): string")
    static String getResourceType(Call call, Value resource) {
        return of(call, 1, resource).typeName();
    }

    static PhpResource of(Call call, int position, Value argument) {
        if (argument instanceof PhpResource resource) {
            return resource;
        }
        throw call.wrongType(position, "resource", argument);
    }
}
