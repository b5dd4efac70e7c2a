package zvalbook.library.streams.spl;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.FileQuestions;
import zvalbook.library.streams.wrappers.Outside;
import zvalbook.library.strings.PathNames;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.Stat;
import zvalbook.vm.load.CodeInUse;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.BuiltinObject;
import zvalbook.vm.runtime.ownership.OwnedField;
import zvalbook.vm.runtime.ownership.ValueScope;

/** SplFileInfo: a name, and the questions that can be asked of it. */
@BuiltinClass(
        value = "#[NotSerializable] class SplFileInfo implements Stringable {}",
        stateBytes = FileInfo.STATE_BYTES)
class FileInfo extends BuiltinObject {
    /** All the subclasses share one C struct, which has room for a directory entry of the longest name. */
    static final int STATE_BYTES = 4224;

    private static final PhpString PATH = PhpString.permanent("path");
    private static final PhpString FILE_NAME = PhpString.permanent("file name");

    /** The directory, and the whole name. */
    final OwnedField<PhpString> path = field(PATH);

    final OwnedField<PhpString> fileName = field(FILE_NAME);

    /** The classes of the objects that it makes; null for the SPL's own. */
    private @Nullable PhpClass fileClass;

    private @Nullable PhpClass infoClass;

    FileInfo(Vm vm, PhpClass type) {
        super(vm, type);
    }

    @Builtin("public function __construct(string $filename)")
    final void construct(Call call, PhpString name) {
        FileNames.checked(call, 1, name);
        setName(name);
    }

    private void setName(PhpString name) {
        int end = name.length();
        while (end > 1 && name.byteAt(end - 1) == '/') {
            end--;
        }
        fileName.set(end < name.length() ? vm.heap().newString(name.bytes(), 0, end) : name.retain());
        path.set(vm.heap()
                .newString(name.bytes(), 0, Math.max(fileName.get().toString().lastIndexOf('/'), 0)));
    }

    /** The borrowed whole name. */
    PhpString requireName() {
        if (fileName.isEmpty()) {
            throw notInitialized();
        }
        return fileName.get();
    }

    final PhpThrow notInitialized() {
        return vm.error("Object not initialized");
    }

    static PhpThrow notConstructed(Vm vm) {
        return vm.error("The parent constructor was not called: the object is in an invalid state");
    }

    @Builtin("#[Tentative] public function getPath(): string")
    PhpString getPath() {
        return path.isEmpty() ? PhpString.EMPTY : path.get().retain();
    }

    @Builtin("#[Tentative] public function getFilename(): string")
    final PhpString nameInDirectory() {
        PhpString name = requireName();
        try (ValueScope scope = new ValueScope(vm)) {
            int length = scope.hold(getPath()).length();
            return length > 0 && length < name.length()
                    ? vm.heap().newString(name.bytes(), length + 1, name.length())
                    : name.retain();
        }
    }

    @Builtin("#[Tentative] public function getExtension(): string")
    final PhpString getExtension(Call call) {
        return extensionOf(call.hold(getBasename(call, PhpString.EMPTY)).toString());
    }

    final PhpString extensionOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? PhpString.EMPTY : vm.heap().newString(name.substring(dot + 1));
    }

    @Builtin("#[Tentative] public function getBasename(string $suffix = \"\"): string")
    final PhpString getBasename(Call call, PhpString suffix) {
        return PathNames.basename(vm.heap(), call.hold(nameInDirectory()), suffix);
    }

    @Builtin("#[Tentative] public function getPathname(): string")
    PhpString getPathname() {
        return fileName.isEmpty() ? PhpString.EMPTY : fileName.get().retain();
    }

    @Builtin("#[Tentative] public function getPerms(): int|false")
    final Value getPerms() {
        return number(Stat::mode);
    }

    @Builtin("#[Tentative] public function getInode(): int|false")
    final Value getInode() {
        return number(Stat::inode);
    }

    @Builtin("#[Tentative] public function getSize(): int|false")
    final Value getSize() {
        return number(Stat::size);
    }

    @Builtin("#[Tentative] public function getOwner(): int|false")
    final Value getOwner() {
        return number(Stat::owner);
    }

    @Builtin("#[Tentative] public function getGroup(): int|false")
    final Value getGroup() {
        return number(Stat::group);
    }

    @Builtin("#[Tentative] public function getATime(): int|false")
    final Value getATime() {
        return number(Stat::accessed);
    }

    @Builtin("#[Tentative] public function getMTime(): int|false")
    final Value getMTime() {
        return number(Stat::modified);
    }

    @Builtin("#[Tentative] public function getCTime(): int|false")
    final Value getCTime() {
        return number(Stat::changed);
    }

    @Builtin("#[Tentative] public function getType(): string|false")
    final Value getType() {
        return ask(name -> FileQuestions.typeName(vm, name));
    }

    @Builtin("#[Tentative] public function isWritable(): bool")
    final boolean isWritable() {
        return ask(name -> FileQuestions.permits(vm, name, AccessMode.WRITE));
    }

    @Builtin("#[Tentative] public function isReadable(): bool")
    final boolean isReadable() {
        return ask(name -> FileQuestions.permits(vm, name, AccessMode.READ));
    }

    @Builtin("#[Tentative] public function isExecutable(): bool")
    final boolean isExecutable() {
        return ask(name -> FileQuestions.permits(vm, name, AccessMode.EXECUTE));
    }

    @Builtin("#[Tentative] public function isFile(): bool")
    final boolean isFile() {
        return ask(name -> FileQuestions.isOfType(vm, name, Stat.REGULAR));
    }

    @Builtin("#[Tentative] public function isDir(): bool")
    final boolean isDir() {
        return ask(name -> FileQuestions.isOfType(vm, name, Stat.DIRECTORY));
    }

    @Builtin("#[Tentative] public function isLink(): bool")
    final boolean isLink() {
        return ask(name -> FileQuestions.isOfType(vm, name, Stat.LINK));
    }

    private Value number(ToLongFunction<Stat> field) {
        return ask(name -> FileQuestions.number(vm, name, field));
    }

    /** The name is held, since a user's wrapper may move an iterator on. */
    private <T> T ask(Function<PhpString, T> question) {
        try (ValueScope scope = new ValueScope(vm)) {
            PhpString name = scope.hold(requireName().retain());
            return reaching(name.toString(), "RuntimeException", () -> question.apply(name));
        }
    }

    /** Does some work on a name, whose first warning becomes an exception. No tape has what it finds in a file. */
    final <T> T reaching(String name, String exceptionClass, Supplier<T> work) {
        if (Outside.isName(name)) {
            vm.witness().leftTape("reached a file through " + layout().displayName());
        }
        return Streams.of(vm).throwingWarnings(exceptionClass, work);
    }

    @Builtin("#[Tentative] public function getLinkTarget(): string|false")
    final Value getLinkTarget(Call call) {
        if (requireName().isEmpty()) {
            call.warn(Errno.describe(Errno.NO_SUCH_FILE.exception()));
            return Tag.FALSE;
        }
        return ask(name -> {
            try {
                return vm.heap().newString(vm.files().readlink(name.toString()));
            } catch (IOException e) {
                throw vm.error("RuntimeException", "Unable to read link " + name + ", error: " + Errno.describe(e));
            }
        });
    }

    /** The name that getRealPath() resolves, if there is one. */
    @Nullable
    String nameToResolve() {
        return fileName.isEmpty() ? null : fileName.get().toString();
    }

    @Builtin("#[Tentative] public function getRealPath(): string|false")
    final Value getRealPath() {
        String name = nameToResolve();
        if (name == null || ProcessFiles.isLocalUrl(name)) {
            return Tag.FALSE;
        }
        return reaching(name, "RuntimeException", () -> {
            try {
                return vm.heap().newString(vm.files().realpath(name.isEmpty() ? "." : name));
            } catch (IOException e) {
                return Tag.FALSE;
            }
        });
    }

    @Builtin("#[Tentative] public function getFileInfo(?string $class = null): SplFileInfo")
    final PhpObject getFileInfo(Call call, @Nullable PhpString className) {
        return newInfo(className == null ? infoClass() : subclassOf(call, "SplFileInfo", className, " or null"));
    }

    final PhpClass infoClass() {
        return infoClass == null ? vm.classes().require("SplFileInfo") : infoClass;
    }

    /** An owned object for the same name. */
    final FileInfo newInfo(PhpClass type) {
        checkHasEntry();
        try (ValueScope scope = new ValueScope(vm)) {
            FileInfo info = scope.hold(sibling(type));
            if (hasConstructorOf(type, "SplFileInfo")) {
                info.fileName.set(requireName().retain());
                info.path.set(getPath());
            } else {
                vm.heap().release(vm.callMethod(info, "__construct", requireName()));
            }
            return scope.handOver(info);
        }
    }

    /** Throws if it is an iterator that has run out. */
    void checkHasEntry() {}

    @Builtin("#[Tentative] public function getPathInfo(?string $class = null): ?SplFileInfo")
    final @Nullable PhpObject getPathInfo(Call call, @Nullable PhpString className) {
        if (className != null && vm.classes().load(className.toString()) == null) {
            throw call.typeError(
                    1, "must be a valid class name or null, " + PhpString.beforeNul(className.toString()) + " given");
        }
        PhpClass type = className == null ? infoClass() : subclassOf(call, "SplFileInfo", className, " or null");
        PhpString name = call.hold(getPathname());
        if (name.isEmpty()) {
            return null;
        }
        PhpString directory = call.hold(PathNames.dirname(call, name, 1));
        FileInfo info = call.hold(sibling(type));
        if (hasConstructorOf(type, "SplFileInfo")) {
            info.setName(directory);
        } else {
            vm.heap().release(vm.callMethod(info, "__construct", directory));
        }
        return info.retain();
    }

    @Builtin(
            "#[Tentative] public function openFile(string $mode = \"r\", bool $useIncludePath = false, $context = null): SplFileObject")
    final PhpObject openFile(Call call, PhpString mode, boolean useIncludePath, Value context) {
        checkHasEntry();
        PhpClass type = fileClass == null ? vm.classes().require("SplFileObject") : fileClass;
        type.checkInstantiable();
        FileObject file = call.hold((FileObject) type.instantiate());
        PhpString name = call.hold(requireName().retain());
        if (hasConstructorOf(type, "SplFileObject")) {
            file.open(name, mode, useIncludePath, Streams.of(vm).context(call, 3, context));
            file.path.set(getPath());
        } else {
            vm.heap().release(vm.callMethod(file, "__construct", name, mode));
        }
        return file.retain();
    }

    private FileInfo sibling(PhpClass type) {
        type.checkInstantiable();
        FileInfo info = (FileInfo) type.instantiate();
        info.takeClassesOf(this);
        return info;
    }

    final void takeClassesOf(FileInfo other) {
        fileClass = other.fileClass;
        infoClass = other.infoClass;
    }

    private static boolean hasConstructorOf(PhpClass type, String className) {
        return type.magic().constructor().scope().displayName().equals(className);
    }

    @Builtin("#[Tentative] public function setFileClass(string $class = \"SplFileObject\"): void")
    final void setFileClass(Call call, PhpString className) {
        fileClass = subclassOf(call, "SplFileObject", className, "");
    }

    @Builtin("#[Tentative] public function setInfoClass(string $class = \"SplFileInfo\"): void")
    final void setInfoClass(Call call, PhpString className) {
        infoClass = subclassOf(call, "SplFileInfo", className, "");
    }

    private PhpClass subclassOf(Call call, String base, PhpString className, String alternative) {
        PhpClass type = vm.classes().load(className.toString());
        if (type == null || !type.isA(vm.classes().require(base))) {
            throw call.typeError(
                    1,
                    "must be a class name derived from " + base + alternative + ", "
                            + PhpString.beforeNul(className.toString()) + " given");
        }
        return type;
    }

    @Builtin("public function __toString(): string")
    final PhpString pathnameAsText() {
        return getPathname();
    }

    @Builtin("#[Tentative] public function __debugInfo(): array")
    final PhpArray describe(Call call) {
        Metadata info = new Metadata(vm.heap(), call.hold(vm.heap().duplicate(properties())));
        describeState(info);
        return info.array().retain();
    }

    /** Adds the hidden state, as private properties. */
    void describeState(Metadata info) {
        info.put("\0SplFileInfo\0pathName", getPathname());
        if (!fileName.isEmpty()) {
            info.put("\0SplFileInfo\0fileName", nameInDirectory());
        }
    }

    @Builtin("#[Deprecated(since: '8.2')] final public function _bad_state_ex(): void")
    final void complainOfState() {
        throw notConstructed(vm);
    }

    @Override
    public @Nullable PhpObject cloneState() {
        FileInfo copy = (FileInfo) PhpClass.of(this).allocate();
        copy.takeClassesOf(this);
        copy.path.set(path.isEmpty() ? null : path.get().retain());
        copy.fileName.set(fileName.isEmpty() ? null : fileName.get().retain());
        return copy;
    }

    @Override
    protected void listPlainState(Edges edges) {
        if (edges instanceof CodeInUse used) {
            used.add(fileClass);
            used.add(infoClass);
        }
    }
}
