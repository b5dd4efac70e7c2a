package zvalbook.vm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OverlayTest {
    private static final Runnable NO_POLL = () -> {};
    private static final List<String> NAMES = List.of(
            "f",
            "big",
            "hard",
            "d",
            "d/in",
            "d/sub",
            "d/sub/x",
            "e",
            "e/in",
            "new",
            "new/in",
            "new/sub",
            "to-f",
            "to-sub",
            "to-sub/x",
            "to-sub/../in",
            "to-e/y",
            "dangling",
            "loop",
            "d/.",
            "f/x",
            "none/../f");
    private static final List<String> MODES = List.of("r", "r+", "w", "w+", "a", "a+", "x", "c", "c+");

    /** One file system, with the files that are open on it. Two that take the same seed take the same steps. */
    private record User(FileSystem system, Path root, Random random, List<Opened> files) {
        record Opened(OpenFile file, OpenMode mode) {}

        User(FileSystem system, Path root, long seed) {
            this(system, root, new Random(seed), new ArrayList<>());
        }

        String step() {
            int action = random.nextInt(17);
            Path path = root.resolve(NAMES.get(random.nextInt(NAMES.size())));
            String outcome;
            try {
                outcome = action < 12 || files.isEmpty() ? useName(action, path) : useFile();
            } catch (IOException e) {
                outcome = Errno.describe(e);
            }
            return action + " " + root.relativize(path) + ": " + outcome;
        }

        private String useName(int action, Path path) throws IOException {
            switch (action) {
                case 0 -> system.mkdir(path, 0777);
                case 1 -> system.rmdir(path);
                case 2 -> system.unlink(path);
                case 3 -> system.rename(path, root.resolve(NAMES.get(random.nextInt(NAMES.size()))));
                case 4 -> {
                    return system.lstat(path).kind() + " " + root.relativize(system.realpath(path));
                }
                case 5 -> system.symlink(Path.of(NAMES.get(random.nextInt(NAMES.size()))), path);
                case 6 -> system.link(root.resolve(NAMES.get(random.nextInt(NAMES.size()))), path);
                case 7 -> system.chmod(path, 0700 | random.nextInt(0100));
                case 8 -> {
                    Stat stat = system.describe(path, false);
                    return Long.toOctalString(stat.mode()) + " "
                            + (stat.type() == Stat.DIRECTORY ? "" : stat.links() + " " + stat.size());
                }
                default -> {
                    OpenMode mode = new OpenMode(MODES.get(random.nextInt(MODES.size())));
                    // Java answers this one itself, and never as the system would. ProcessFiles takes the dot off
                    // first.
                    if (mode.isExclusive() && path.endsWith(".")) {
                        return "skipped";
                    }
                    OpenFile file = system.open(path, mode, NO_POLL);
                    if (system.stat(path).isDirectory()) {
                        file.close();
                    } else {
                        files.add(new Opened(file, mode));
                    }
                }
            }
            return "done";
        }

        private String useFile() throws IOException {
            Opened opened = files.get(random.nextInt(files.size()));
            byte[] bytes = new byte[1 + random.nextInt(40_000)];
            random.nextBytes(bytes);
            opened.file.seek(random.nextInt(60_000));
            int action = random.nextInt(6);
            if (action == 0) {
                files.remove(opened);
                opened.file.close();
            } else if (action == 1 && opened.mode.writes()) {
                opened.file.truncate(bytes.length, NO_POLL);
            } else if (action < 5 && opened.mode.writes()) {
                opened.file.write(ByteBuffer.wrap(bytes));
            } else if (opened.mode.reads()) {
                return opened.file.read(ByteBuffer.wrap(bytes)) + " " + Arrays.hashCode(bytes);
            }
            return "done";
        }

        void closeAll() throws IOException {
            for (Opened opened : files) {
                opened.file.close();
            }
        }
    }

    private static Path furnish(Path place) throws IOException {
        Path root = Files.createDirectories(place.resolve("a/b/c")).toRealPath();
        Files.createDirectories(root.resolve("d/sub"));
        Files.createDirectory(root.resolve("e"));
        Files.writeString(root.resolve("f"), "small");
        Files.writeString(root.resolve("d/in"), "inner");
        Files.writeString(root.resolve("big"), "0123456".repeat(7000));
        Files.createLink(root.resolve("hard"), root.resolve("big"));
        Map<String, String> links =
                Map.of("to-f", "f", "to-sub", "d/sub", "to-e", root + "/e", "dangling", "new", "loop", "loop");
        for (Map.Entry<String, String> link : links.entrySet()) {
            Files.createSymbolicLink(root.resolve(link.getKey()), Path.of(link.getValue()));
        }
        return root;
    }

    private static String describe(FileSystem system, Path path) throws IOException {
        FileStatus status = system.lstat(path);
        if (status.isDirectory()) {
            Map<Path, String> entries = new TreeMap<>();
            for (Path name : system.list(path, NO_POLL)) {
                entries.put(name, describe(system, path.resolve(name)));
            }
            return entries.toString();
        }
        if (status.isLink()) {
            return "link";
        }
        try (OpenFile file = system.open(path, OpenMode.READ, NO_POLL)) {
            ByteBuffer bytes = ByteBuffer.allocate((int) status.size() + 1);
            return file.read(bytes) + ":" + Arrays.hashCode(bytes.array());
        }
    }

    @Test
    void randomStepsEndAsOnTheDiskAndChangeNothingThere(@TempDir Path folder) throws IOException {
        Disk disk = new Disk();
        Path untouched = furnish(folder.resolve("under"));
        String before = describe(disk, untouched);
        for (int seed = 0; seed < 100; seed++) {
            try (Overlay overlay = new Overlay()) {
                User real = new User(disk, furnish(folder.resolve("real" + seed)), seed);
                User apart = new User(overlay, untouched, seed);
                for (int step = 0; step < 120; step++) {
                    assertThat(apart.step()).as("seed %d, step %d", seed, step).isEqualTo(real.step());
                }
                assertThat(describe(overlay, untouched)).isEqualTo(describe(disk, real.root));
                real.closeAll();
                apart.closeAll();
            }
        }
        assertThat(describe(disk, untouched)).isEqualTo(before);
    }

    @Test
    void aHugeFileIsNotCopied(@TempDir Path folder) throws IOException {
        long size = 1L << 36;
        Path log = folder.resolve("log");
        try (RandomAccessFile sparse = new RandomAccessFile(log.toFile(), "rw")) {
            sparse.setLength(size);
        }
        try (Overlay overlay = new Overlay();
                OpenFile file = overlay.open(log, new OpenMode("a+"), NO_POLL)) {
            file.write(ByteBuffer.wrap(new byte[] {7}));
            file.seek(size - 1);
            ByteBuffer end = ByteBuffer.allocate(2);
            file.read(end);
            assertThat(end.array()).containsExactly(0, 7);
        }
        assertThat(Files.size(log)).isEqualTo(size);
    }

    @Test
    void onlyInertDevicesAreOpened(@TempDir Path folder) throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        try (Overlay overlay = new Overlay();
                OpenFile zeros = overlay.open(Path.of("/dev/zero"), OpenMode.READ, NO_POLL)) {
            assertThat(zeros.read(ByteBuffer.allocate(5))).isEqualTo(5);
            assertThatThrownBy(() -> overlay.open(pipe, OpenMode.READ, NO_POLL)).hasMessageContaining("a pipe");
            assertThat(overlay.hasRefusedSpecialFile()).isTrue();
        }
    }
}
