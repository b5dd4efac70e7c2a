package zvalbook.vm;

import java.nio.file.Path;
import zvalbook.profile.Severity;

/** The ini settings that the engine itself reads. */
public final class Settings {
    public static final String DEFAULT_INCLUDE_PATH = ".:";

    public static final long DEFAULT_FIBER_STACK_BYTES = 2 << 20;

    private int errorReporting = -1;
    private long fiberStackBytes = DEFAULT_FIBER_STACK_BYTES;
    private boolean displayErrors = true;
    private int precision = 14;
    private int serializePrecision = -1;
    private boolean assertions = true;
    private boolean traceArguments = true;
    private int traceStringLength = 15;
    private boolean fatalBacktraces = true;
    private String includePath = DEFAULT_INCLUDE_PATH;
    private Path workingDirectory = Path.of("").toAbsolutePath();

    public int errorReporting() {
        return errorReporting;
    }

    public void setErrorReporting(int levels) {
        errorReporting = levels;
    }

    /** Undoes an {@code @}, unless the silenced code has set a level of its own. */
    public void endSilence(int saved) {
        if ((errorReporting & ~Severity.FATAL) == 0 && (saved & ~Severity.FATAL) != 0) {
            errorReporting = saved;
        }
    }

    public long fiberStackBytes() {
        return fiberStackBytes;
    }

    public void setFiberStackBytes(long bytes) {
        fiberStackBytes = bytes;
    }

    public boolean displayErrors() {
        return displayErrors;
    }

    public void setDisplayErrors(boolean on) {
        displayErrors = on;
    }

    public int precision() {
        return precision;
    }

    public void setPrecision(int digits) {
        precision = digits;
    }

    public int serializePrecision() {
        return serializePrecision;
    }

    public void setSerializePrecision(int digits) {
        serializePrecision = digits;
    }

    /** {@code zend.assertions}. */
    public boolean assertions() {
        return assertions;
    }

    public void setAssertions(boolean on) {
        assertions = on;
    }

    /** The opposite of {@code zend.exception_ignore_args}. */
    public boolean traceArguments() {
        return traceArguments;
    }

    public void setTraceArguments(boolean on) {
        traceArguments = on;
    }

    /** {@code zend.exception_string_param_max_len}. */
    public int traceStringLength() {
        return traceStringLength;
    }

    public void setTraceStringLength(int bytes) {
        traceStringLength = bytes;
    }

    /** {@code fatal_error_backtraces}. */
    public boolean fatalBacktraces() {
        return fatalBacktraces;
    }

    public void setFatalBacktraces(boolean on) {
        fatalBacktraces = on;
    }

    /** What chdir() sets. Each VM has its own, since the JVM's cannot change. */
    public Path workingDirectory() {
        return workingDirectory;
    }

    public void setWorkingDirectory(Path directory) {
        workingDirectory = directory;
    }

    public String includePath() {
        return includePath;
    }

    public void setIncludePath(String path) {
        includePath = path;
    }
}
