package zvalbook.library.streams.core;

import zvalbook.heap.PhpResource;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions on a resource of any kind. */
public final class Resources {
    private Resources() {}

    @Builtin("get_resource_id($resource): int")
    static long getResourceId(Call call, Value resource) {
        return of(call, 1, resource).id();
    }

    @Builtin("get_resource_type($resource): string")
    static String getResourceType(Call call, Value resource) {
        return of(call, 1, resource).typeName();
    }

    /** The open resource of one kind that an argument must be. */
    public static <H extends Handle> H of(Call call, int position, Value argument, Class<H> kind, String kindName) {
        PhpResource resource = of(call, position, argument);
        if (!kind.isInstance(resource) || resource.isClosed()) {
            throw call.typeError(
                    call.functionName() + "(): supplied resource is not a valid " + kindName + " resource");
        }
        return kind.cast(resource);
    }

    public static PhpResource of(Call call, int position, Value argument) {
        if (argument instanceof PhpResource resource) {
            return resource;
        }
        throw call.wrongType(position, "resource", argument);
    }
}
