package zvalbook.vm.files;

import java.io.IOException;

/** A failure that PHP words itself. Its message is in Latin-1, since it may quote the script. */
public final class WrapperFailure extends IOException {
    private static final long serialVersionUID = 1L;

    public WrapperFailure(String message) {
        super(message);
    }
}
