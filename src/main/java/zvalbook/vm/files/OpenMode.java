package zvalbook.vm.files;

/** The mode argument of fopen. */
public record OpenMode(String text) {
    public static final OpenMode READ = new OpenMode("rb");
    public static final OpenMode WRITE = new OpenMode("wb");
    public static final OpenMode APPEND = new OpenMode("ab");
    public static final OpenMode UPDATE = new OpenMode("r+");

    /** Makes the file if it is missing, and leaves what is in it. */
    public static final OpenMode KEEP = new OpenMode("cb");

    private char kind() {
        return text.isEmpty() ? ' ' : text.charAt(0);
    }

    public boolean isUpdate() {
        return text.indexOf('+') >= 0;
    }

    public boolean isValid() {
        return "rwaxc".indexOf(kind()) >= 0;
    }

    public boolean reads() {
        return kind() == 'r' || isUpdate();
    }

    public boolean writes() {
        return kind() != 'r' || isUpdate();
    }

    public boolean appends() {
        return kind() == 'a';
    }

    public boolean truncates() {
        return kind() == 'w';
    }

    public boolean creates() {
        return kind() != 'r';
    }

    boolean isExclusive() {
        return kind() == 'x';
    }
}
