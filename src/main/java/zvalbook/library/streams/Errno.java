package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import zvalbook.vm.Latin1;

/** The errors of the operating system, as PHP's warnings quote them. */
enum Errno {
    NO_SUCH_FILE(2, "No such file or directory"),
    OTHER(5, "Input/output error"),
    BAD_DESCRIPTOR(9, "Bad file descriptor"),
    DENIED(13, "Permission denied"),
    EXISTS(17, "File exists"),
    NOT_DIRECTORY(20, "Not a directory"),
    IS_DIRECTORY(21, "Is a directory"),
    NO_SPACE(28, "No space left on device"),
    NOT_EMPTY(39, "Directory not empty");

    final int number;
    final String message;

    Errno(int number, String message) {
        this.number = number;
        this.message = message;
    }

    static Errno of(IOException failure) {
        String reason = describe(failure);
        for (Errno errno : values()) {
            if (errno.message.equals(reason)) {
                return errno;
            }
        }
        return OTHER;
    }

    /** Java turns some errors into classes, and passes the system's words on for the rest. */
    static String describe(IOException failure) {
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
        if (failure instanceof DirectoryNotEmptyException) {
            return NOT_EMPTY.message;
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? OTHER.message : Latin1.encode(reason);
    }
}
