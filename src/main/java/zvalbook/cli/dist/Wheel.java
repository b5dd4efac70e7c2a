package zvalbook.cli.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Python's format for packages: a zip file with a list of its contents, by which pip also uninstalls them. */
final class Wheel {
    /** The same files give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

    private final String name;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    Wheel(String project, String version) {
        name = project + "-" + version;
    }

    /** These go into site-packages. */
    void addModules(Map<String, byte[]> modules) {
        add("", modules);
    }

    /** These go into a folder below the environment's prefix. */
    void addData(String folder, Map<String, byte[]> data) {
        add(name + ".data/data/" + folder + "/", data);
    }

    void addMetadata(Map<String, byte[]> metadata) {
        add(name + ".dist-info/", metadata);
    }

    void addLicences(Map<String, byte[]> licences) {
        add(name + ".dist-info/licenses/", licences);
    }

    private void add(String folder, Map<String, byte[]> contents) {
        contents.forEach((path, content) -> files.put(folder + path, content));
    }

    Path writeIn(Path directory) throws IOException {
        Path wheel = directory.resolve(name + "-py3-none-any.whl");
        StringBuilder record = new StringBuilder();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(wheel))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                write(zip, file.getKey(), file.getValue());
                record.append(
                        file.getKey() + ",sha256=" + digest(file.getValue()) + "," + file.getValue().length + "\n");
            }
            String recordPath = name + ".dist-info/RECORD";
            write(zip, recordPath, (record + recordPath + ",,\n").getBytes(UTF_8));
        }
        return wheel;
    }

    private static void write(ZipOutputStream zip, String path, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        zip.write(content);
    }

    private static String digest(byte[] content) {
        try {
            return Base64.getUrlEncoder()
                    .withoutPadding()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
