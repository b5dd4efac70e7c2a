package zvalbook.profile.messages;

/** The engine prints most names into its messages with {@code %s}, which stops at a NUL. */
final class CStrings {
    private CStrings() {}

    static String cString(String text) {
        int nul = text.indexOf('\0');
        return nul < 0 ? text : text.substring(0, nul);
    }
}
