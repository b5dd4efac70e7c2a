package zvalbook.library.streams.files;

import zvalbook.vm.runtime.bind.BuiltinConstant;

/** The codes of an upload. The command line has none, but libraries describe their own files by these. */
final class UploadErrors {
    @BuiltinConstant
    static final int UPLOAD_ERR_OK = 0;

    @BuiltinConstant
    static final int UPLOAD_ERR_INI_SIZE = 1;

    @BuiltinConstant
    static final int UPLOAD_ERR_FORM_SIZE = 2;

    @BuiltinConstant
    static final int UPLOAD_ERR_PARTIAL = 3;

    @BuiltinConstant
    static final int UPLOAD_ERR_NO_FILE = 4;

    @BuiltinConstant
    static final int UPLOAD_ERR_NO_TMP_DIR = 6;

    @BuiltinConstant
    static final int UPLOAD_ERR_CANT_WRITE = 7;

    @BuiltinConstant
    static final int UPLOAD_ERR_EXTENSION = 8;

    private UploadErrors() {}
}
