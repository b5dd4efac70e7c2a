package zvalbook.library.variables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectHandlers.Purpose;

/** Finds the properties that an object's __sleep() has named, as php_var_serialize_get_sleep_props does. */
record SleepingProperties(Call call, PhpObject object) {
    /** An owned table of them under their mangled names, or null after a warning if the answer is no array. */
    @Nullable
    PhpArray named(Value answer) {
        if (!(answer instanceof PhpArray names)) {
            warnOfAnswer();
            return null;
        }
        PhpArray table = call.handlersOf(object).propertiesFor(Purpose.SERIALIZE);
        PhpArray chosen = call.heap().newEmbeddedArray(names.count());
        try {
            for (PhpArray.Entry entry : names.entries()) {
                if (!(entry.value().deref() instanceof PhpString)) {
                    warnOfAnswer();
                }
                PhpString name = Conversion.toString(call, entry.value());
                try {
                    choose(table, name, chosen);
                } finally {
                    call.heap().release(name);
                }
            }
            return chosen.retain();
        } finally {
            call.heap().releaseTemporary(chosen);
            call.heap().releaseTemporary(table);
        }
    }

    private void warnOfAnswer() {
        call.warn(object.layout().displayName()
                + "::__sleep() should return an array only containing the names of instance-variables to serialize");
    }

    /** The name may be that of a public, a private or a protected property. */
    private void choose(PhpArray table, PhpString name, PhpArray chosen) {
        for (String prefix : List.of("", "\0" + object.layout().displayName() + "\0", "\0*\0")) {
            PhpString key = prefix.isEmpty() ? name.retain() : call.heap().newString(prefix + name);
            try {
                if (chooseUnder(table, key, name, chosen)) {
                    return;
                }
            } finally {
                call.heap().release(key);
            }
        }
        call.report(LibraryMessages.sleepNamesNoProperty(call.functionName(), name.toString()));
    }

    /** Returns whether there is such a property. An uninitialized one is left out. */
    private boolean chooseUnder(PhpArray table, PhpString key, PhpString name, PhpArray chosen) {
        int position = table.find(key);
        if (position == PhpArray.NONE) {
            return false;
        }
        Value value = table.resolvedAt(position);
        if (value == null) {
            return object.layout().slotType(table.placeAt(position).index()) != null;
        }
        if (chosen.find(key) == PhpArray.NONE) {
            chosen.put(key, value.retain());
        } else {
            call.warn("\"" + name + "\" is returned from __sleep() multiple times");
        }
        return true;
    }
}
