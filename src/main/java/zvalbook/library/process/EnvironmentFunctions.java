package zvalbook.library.process;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.ProcessEnvironment;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Reads and changes environment variables. A change lasts as long as the VM, and reaches nothing outside it. */
final class EnvironmentFunctions {
    private EnvironmentFunctions() {}

    @Builtin("getenv(?string $name = null, bool $local_only = false): array|string|false")
    static Value get(Call call, @Nullable PhpString name, boolean localOnly) {
        if (name == null) {
            return ProcessEnvironment.of(call.vm()).toArray();
        }
        String value = ProcessEnvironment.of(call.vm()).get(PhpString.beforeNul(name.toString()));
        return value == null ? Tag.FALSE : call.heap().newString(value);
    }

    @Builtin("putenv(string $assignment): bool")
    static boolean put(Call call, PhpString assignment) {
        if (assignment.isEmpty() || assignment.byteAt(0) == '=') {
            throw call.valueError(1, "must have a valid syntax");
        }
        String[] parts = PhpString.beforeNul(assignment.toString()).split("=", 2);
        ProcessEnvironment.of(call.vm()).put(parts[0], parts.length > 1 ? parts[1] : null);
        return true;
    }
}
