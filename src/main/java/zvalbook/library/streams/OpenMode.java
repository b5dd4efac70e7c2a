package zvalbook.library.streams;

/** The mode argument of fopen. */
record OpenMode(String text) {
    static final OpenMode READ = new OpenMode("r");
    static final OpenMode WRITE = new OpenMode("w");
    static final OpenMode UPDATE = new OpenMode("r+");

    char kind() {
        return text.isEmpty() ? ' ' : text.charAt(0);
    }

    boolean isUpdate() {
        return text.indexOf('+') >= 0;
    }

    boolean isValid() {
        return "rwaxc".indexOf(kind()) >= 0;
    }

    boolean reads() {
        return kind() == 'r' || isUpdate();
    }

    boolean writes() {
        return kind() != 'r' || isUpdate();
    }

    boolean appends() {
        return kind() == 'a';
    }
}
