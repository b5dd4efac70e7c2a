package zvalbook.library.streams.wrappers;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.library.streams.devices.NameList;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;
import zvalbook.vm.files.WrapperFailure;

/** The wrapper for names without a scheme, and for {@code file://}. */
final class PlainFiles implements Wrapper {
    private static final String SCHEME = "file://";

    @FunctionalInterface
    private interface Change {
        void make(ProcessFiles files) throws IOException;
    }

    @Override
    public String label() {
        return FileDevice.WRAPPER;
    }

    @Override
    public Stream open(Opening request) throws IOException {
        OpenMode mode = request.mode();
        if (!mode.isValid()) {
            throw new WrapperFailure("`" + PhpString.beforeNul(mode.text()) + "' is not a valid mode for fopen");
        }
        Vm vm = request.streams().vm();
        FileDevice device = new FileDevice(vm, vm.files().open(request.name(), mode), mode);
        if (mode.truncates()) {
            request.streams().statCache().fileUsed();
        }
        return request.streams().register(device, mode.text(), label(), null);
    }

    @Override
    public Stream openDirectory(Opening request) throws IOException {
        return new Stream(
                request.streams(), NameList.ofDirectory(request.streams().vm().files(), request.name()), "r");
    }

    @Override
    public @Nullable Stat stat(Streams streams, String name, int flags, @Nullable StreamContext context) {
        try {
            return streams.vm().files().describe(name, (flags & WrapperFunctions.STREAM_URL_STAT_LINK) == 0);
        } catch (IOException e) {
            return null;
        }
    }

    /** What changes a name takes off a URL's scheme and no more, and so knows no host, even localhost. */
    private static String pathOf(String name) {
        return name.regionMatches(true, 0, SCHEME, 0, SCHEME.length()) ? name.substring(SCHEME.length()) : name;
    }

    /** Warns as in {@code unlink(subject): reason} if the change fails. */
    private static boolean attempt(Streams streams, String subject, Change change) {
        try {
            change.make(streams.vm().files());
            return true;
        } catch (IOException e) {
            streams.vm().warning(streams.activeFunction() + "(" + subject + "): " + Errno.describe(e));
            return false;
        }
    }

    private static boolean attemptAndForget(Streams streams, String subject, Change change) {
        return attempt(streams, subject, files -> {
            change.make(files);
            streams.statCache().clear();
        });
    }

    @Override
    public boolean unlink(Streams streams, String name, StreamContext context) {
        return attemptAndForget(streams, pathOf(name), files -> files.unlink(pathOf(name)));
    }

    @Override
    public boolean rmdir(Streams streams, String name, StreamContext context) {
        return attemptAndForget(streams, pathOf(name), files -> files.rmdir(pathOf(name)));
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(Streams streams, String source, String target, StreamContext context) {
        return attemptAndForget(
                streams, pathOf(source) + "," + pathOf(target), files -> move(streams, pathOf(source), pathOf(target)));
    }

    /** To another device, php_plain_files_rename copies, and removes the source only once that has worked. */
    private static void move(Streams streams, String source, String target) throws IOException {
        ProcessFiles files = streams.vm().files();
        try {
            files.rename(source, target);
        } catch (IOException failure) {
            if (Errno.of(failure) != Errno.OTHER_DEVICE || !Copying.copy(streams, source, target, null)) {
                throw failure;
            }
            if (files.stat(target).isRegular()) {
                files.chmod(target, (int) files.describe(source, true).mode());
            }
            files.unlink(source);
        }
    }

    @Override
    public boolean mkdir(Streams streams, String name, int permissions, boolean recursive, StreamContext context) {
        return attempt(streams, "", files -> {
            if (recursive) {
                files.mkdirs(pathOf(name), permissions);
            } else {
                files.mkdir(pathOf(name), permissions);
            }
        });
    }

    @Override
    public boolean touch(Streams streams, String name, long... times) {
        long now = TimeUnit.MILLISECONDS.toSeconds(System.currentTimeMillis());
        ProcessFiles files = streams.vm().files();
        String path = pathOf(name);
        String complaint = "Unable to create file " + path + " because ";
        try {
            if (files.find(path) == null) {
                files.create(path);
            }
            complaint = "Utime failed: ";
            files.utime(path, times.length == 0 ? now : times[0], times.length == 0 ? now : times[1]);
            streams.statCache().fileUsed();
            return true;
        } catch (IOException e) {
            streams.warn(complaint + Errno.describe(e));
            return false;
        }
    }

    @Override
    public boolean chmod(Streams streams, String name, long permissions) {
        return attempt(streams, "", files -> {
            files.chmod(pathOf(name), (int) permissions);
            streams.statCache().fileUsed();
        });
    }
}
