package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;

/** The errors of the operating system, as PHP's warnings quote them. */
public enum Errno {
    NOT_PERMITTED(1, "Operation not permitted"),
    NO_SUCH_FILE(2, "No such file or directory"),
    OTHER(5, "Input/output error"),
    BAD_DESCRIPTOR(9, "Bad file descriptor"),
    DENIED(13, "Permission denied"),
    BUSY(16, "Device or resource busy"),
    EXISTS(17, "File exists"),
    OTHER_DEVICE(18, "Invalid cross-device link"),
    NOT_DIRECTORY(20, "Not a directory"),
    IS_DIRECTORY(21, "Is a directory"),
    INVALID(22, "Invalid argument"),
    TOO_LARGE(27, "File too large"),
    NO_SPACE(28, "No space left on device"),
    NOT_SEEKABLE(29, "Illegal seek"),
    BROKEN_PIPE(32, "Broken pipe"),
    NAME_TOO_LONG(36, "File name too long"),
    NOT_EMPTY(39, "Directory not empty"),
    LINK_LOOP(40, "Too many levels of symbolic links");

    private final int number;
    private final String message;

    Errno(int number, String message) {
        this.number = number;
        this.message = message;
    }

    public int number() {
        return number;
    }

    public IOException exception() {
        return new IOException(message);
    }

    public static Errno of(IOException failure) {
        String reason = describe(failure);
        for (Errno errno : values()) {
            if (errno.message.equals(reason)) {
                return errno;
            }
        }
        return OTHER;
    }

    /** Java turns some errors into classes, and passes the system's words on for the rest. */
    public static String describe(IOException failure) {
        if (failure instanceof WrapperFailure) {
            return failure.getMessage();
        }
        if (failure instanceof NoSuchFileException) {
            return NO_SUCH_FILE.message;
        }
        if (failure instanceof AccessDeniedException) {
            return DENIED.message;
        }
        if (failure instanceof FileAlreadyExistsException) {
            return EXISTS.message;
        }
        if (failure instanceof NotDirectoryException) {
            return NOT_DIRECTORY.message;
        }
        if (failure instanceof NotLinkException) {
            return INVALID.message;
        }
        if (failure instanceof DirectoryNotEmptyException) {
            return NOT_EMPTY.message;
        }
        if (failure instanceof AtomicMoveNotSupportedException) {
            return OTHER_DEVICE.message;
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        if (reason == null) {
            return OTHER.message;
        }
        // To this one Java adds a guess of its own.
        return reason.startsWith(LINK_LOOP.message) ? LINK_LOOP.message : Latin1.encode(reason);
    }
}
