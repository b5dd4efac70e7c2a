package zvalbook.inspect.trace;

/**
 * The work that a cell did, in exact counts.
 *
 * @param separatedBytes what separations copied: a string's text, or an array's slots in use
 * @param stringBytes the text that was written into other new strings
 * @param resizes how often a string or an array's storage got a block of another size
 * @param peak the most that was in use at once, above the start
 * @param codeChange an estimate of the compiled code that it kept, which no other figure includes
 * @param codePeak the same for the most that compiling and compiled code took at once
 */
public record Cost(
        long opcodes,
        long calls,
        long hashLookups,
        long allocations,
        long allocatedBytes,
        long frees,
        long freedBytes,
        long separations,
        long separatedBytes,
        long strings,
        long stringBytes,
        long resizes,
        long collections,
        long peak,
        long codeChange,
        long codePeak) {
    public long change() {
        return allocatedBytes - freedBytes;
    }
}
