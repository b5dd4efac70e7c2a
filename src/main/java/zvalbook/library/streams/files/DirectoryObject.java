package zvalbook.library.streams.files;

import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.UserCalls;
import zvalbook.library.streams.core.Whence;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** What {@code dir()} returns: a directory stream in a property. */
@BuiltinClass(
        "#[NotSerializable] final class Directory { public readonly string $path; public readonly mixed $handle; }")
final class DirectoryObject extends BuiltinObject {
    private static final PhpString PATH = PhpString.permanent("path");
    private static final PhpString HANDLE = PhpString.permanent("handle");

    DirectoryObject(Vm vm, PhpClass type) {
        super(vm, type);
    }

    /** An owned object. The arguments are borrowed. */
    static PhpObject of(Call call, PhpString path, Value handle) {
        PhpObject object = call.hold(call.vm().newObject("Directory"));
        UserCalls.setProperty(call.vm(), object, PATH, call.hold(call.heap().newString(path.toString())));
        UserCalls.setProperty(call.vm(), object, HANDLE, handle);
        return object.retain();
    }

    @Builtin("public function close(): void")
    void close(Call call) {
        Directories.close(stream(call));
    }

    @Builtin("public function rewind(): void")
    void rewind(Call call) {
        stream(call).seek(0, Whence.START);
    }

    @Builtin("public function read(): string|false")
    Value read(Call call) {
        return Directories.read(stream(call));
    }

    private Stream stream(Call call) {
        Value handle = call.hold(property(HANDLE, null).read(PropertyAccess.Mode.QUIET));
        if (!(handle instanceof Stream stream) || !(stream.device() instanceof Device.Listing)) {
            throw vm.error("Internal directory stream has been altered");
        }
        if (stream.isClosed()) {
            throw call.typeError(call.functionName() + "(): cannot use Directory resource after it has been closed");
        }
        return stream;
    }

    @Override
    public PhpFunction findConstructor() {
        throw vm.error("Cannot directly construct Directory, use dir() instead");
    }

    @Override
    public boolean takesDynamicProperties() {
        return false;
    }
}
