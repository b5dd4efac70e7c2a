package zvalbook.jupyter.language;

/** How a kernel introduces itself to clients. */
public record KernelInfo(String implementation, String version, String banner, Language language) {
    /** The language's identity, and the highlighters that JupyterLab and nbconvert should use for it. */
    public record Language(
            String name,
            String version,
            String mimeType,
            String fileExtension,
            EditorMode editorMode,
            String pygmentsLexer) {}

    /** A CodeMirror mode. A client that does not know the name takes the mode of the MIME type. */
    public record EditorMode(String name, String fallbackMimeType) {}
}
