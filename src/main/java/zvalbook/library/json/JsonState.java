package zvalbook.library.json;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import zvalbook.heap.Container;
import zvalbook.heap.PhpObject;
import zvalbook.vm.runtime.bind.Call;

/** What the JSON functions remember in one VM. */
final class JsonState {
    JsonError lastError = JsonError.NONE;

    /** The objects whose jsonSerialize() is under way. It may call json_encode again, or var_dump on itself. */
    final Set<PhpObject> serializing = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The arrays and objects whose members are being written. */
    final Set<Container> open = Collections.newSetFromMap(new IdentityHashMap<>());

    static JsonState of(Call call) {
        return call.state(JsonState.class, JsonState::new);
    }
}
