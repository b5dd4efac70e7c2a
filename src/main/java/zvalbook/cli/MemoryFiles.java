package zvalbook.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.JavaHeap;
import zvalbook.inspect.dump.HeapDump;
import zvalbook.inspect.graph.Progress;
import zvalbook.inspect.profiler.Profiler;
import zvalbook.view.export.Destination;
import zvalbook.view.export.HeapSnapshotJson;
import zvalbook.view.export.Pprof;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FilePaths;

/**
 * The dump and the profile of {@code run}. Both are written once: when memory runs out, with all frames still there, or else
 * just before PHP starts to destroy what the script has left.
 */
final class MemoryFiles {
    private final @Nullable Destination dump;
    private final @Nullable Destination profile;
    private final Path script;
    private final List<String> failures = new ArrayList<>();

    /** Fails if a file could not be written, so that a long script does not run in vain. */
    MemoryFiles(RunOptions options, Path script) throws IOException {
        this.script = script;
        dump = destination(options.dump(), options.force());
        profile = destination(options.profile(), options.force());
        if (dump != null && profile != null && dump.path().equals(profile.path())) {
            throw new UsageException("--dump and --profile cannot write to the same file");
        }
    }

    /** Before the script runs. */
    void watch(Vm vm) {
        Watch watch = vm.state(Watch.class, () -> new Watch(vm));
        vm.heap().allocator().watchNextRefusal(asked -> watch.writeOnce());
    }

    /** Why files were not written. */
    List<String> failures() {
        return failures;
    }

    private @Nullable Destination destination(@Nullable String name, boolean mayReplace) throws IOException {
        Destination file = name == null ? null : Destination.of(Path.of("").toAbsolutePath(), name, mayReplace);
        if (file != null && file.path().equals(script)) {
            throw new UsageException(name + " is the script itself, and is not replaced");
        }
        return file;
    }

    /** The script still has to end as it would have, so nothing is thrown. */
    private void write(Destination file, Destination.Contents contents) {
        try {
            file.write(contents);
        } catch (IOException failure) {
            failures.add(failure.getMessage());
        } catch (OutOfMemoryError noRoomInJava) {
            failures.add("cannot write " + file.name() + ": out of memory. " + JavaHeap.advice());
        }
    }

    private final class Watch implements LibraryState {
        private final Vm vm;
        private final @Nullable Profiler profiler;
        private boolean written;

        Watch(Vm vm) {
            this.vm = vm;
            profiler = profile == null ? null : Profiler.open(vm);
        }

        @Override
        public void beforeDestructors() {
            writeOnce();
        }

        void writeOnce() {
            if (written) {
                return;
            }
            written = true;
            if (profiler != null) {
                write(profile, out -> Pprof.write(profiler.result(), FilePaths.nameOf(script), out));
            }
            if (dump != null) {
                write(dump, out -> HeapSnapshotJson.write(new HeapDump(vm), Progress.of(vm), out));
            }
        }
    }
}
