package zvalbook.jupyter.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import zvalbook.jupyter.language.Debuggee.CellCode;
import zvalbook.jupyter.language.Debuggee.Code;
import zvalbook.jupyter.language.Debuggee.FileCode;
import zvalbook.jupyter.wire.Content;

/** The paths by which the protocol names code. A cell's is made from a hash of its text, and no such file is written. */
final class SourcePaths {
    private static final int SEED = 0;
    private static final int MULTIPLIER = 0x5bd1e995;

    /**
     * After a restart, JupyterLab sends the cells that have breakpoints again only if the prefix is new. It shows a path
     * as "Cell [3]" only if it has "ipykernel_" in it.
     */
    private final String prefix = "ipykernel_" + ProcessHandle.current().pid() + "/cell-";

    private final String suffix;
    private final Map<String, CellCode> cells = new HashMap<>();

    SourcePaths(String suffix) {
        this.suffix = suffix;
    }

    /** Tells a client how to work out a cell's path itself, which is how it finds the cell that has stopped. */
    Content describeIn(Content info) {
        return info.with("hashMethod", "Murmur2")
                .with("hashSeed", SEED)
                .with("tmpFilePrefix", prefix)
                .with("tmpFileSuffix", suffix);
    }

    String pathOf(Code code) {
        if (code instanceof CellCode cell) {
            String path = prefix + Integer.toUnsignedString(murmur2(cell.text().getBytes(UTF_8))) + suffix;
            cells.put(path, cell);
            return path;
        }
        return ((FileCode) code).path();
    }

    /** Empty for a cell whose text has not been seen. */
    Optional<Code> codeAt(String path) {
        return path.startsWith(prefix) ? Optional.ofNullable(cells.get(path)) : Optional.of(new FileCode(path));
    }

    /** Austin Appleby's MurmurHash2, the only hash that JupyterLab knows. */
    private static int murmur2(byte[] bytes) {
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int hash = SEED ^ bytes.length;
        while (data.remaining() >= Integer.BYTES) {
            int word = data.getInt() * MULTIPLIER;
            hash = (hash * MULTIPLIER) ^ ((word ^ (word >>> 24)) * MULTIPLIER);
        }
        if (data.hasRemaining()) {
            for (int shift = 0; data.hasRemaining(); shift += Byte.SIZE) {
                hash ^= Byte.toUnsignedInt(data.get()) << shift;
            }
            hash *= MULTIPLIER;
        }
        hash = (hash ^ (hash >>> 13)) * MULTIPLIER;
        return hash ^ (hash >>> 15);
    }
}
