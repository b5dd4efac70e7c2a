package zvalbook.syntax.lex;

/** Removes the indentation of a heredoc's closing label from every line of its body. */
public final class HeredocIndentation {
    static final String MIXED = "Invalid indentation - tabs and spaces cannot be mixed";

    private final Source source;
    private final String indentation;

    public HeredocIndentation(Source source, Token closingLabel) {
        this.source = source;
        this.indentation = closingLabel.value();
    }

    /** A body that starts with a variable has a first line without indentation. */
    public void checkStartsWithVariable(Token opening) {
        if (!indentation.isEmpty()) {
            source.fail(tooShallow(), opening.endLine(), opening.end());
        }
    }

    /** The value of one piece of text between the heredoc's variables, without indentation. */
    public String strip(Token content) {
        if (indentation.isEmpty()) {
            return content.value();
        }
        int end = content.offset() + content.value().length();
        StringBuilder stripped = new StringBuilder(content.value().length());
        int i = content.offset();
        while (true) {
            if (Source.isLineBreak(source.at(i - 1))) {
                i = endOfIndentation(content, i);
            }
            int lineEnd = i;
            while (lineEnd < end && !Source.isLineBreak(source.at(lineEnd))) {
                lineEnd++;
            }
            if (lineEnd >= end) {
                return stripped.append(source.text, i, end).toString();
            }
            int nextLine = source.endOfLineBreak(lineEnd);
            stripped.append(source.text, i, nextLine);
            i = nextLine;
        }
    }

    /** A line of nothing but whitespace may be shorter than the indentation. */
    private int endOfIndentation(Token content, int lineStart) {
        int end = lineStart;
        while (end - lineStart < indentation.length() && !Source.isLineBreak(source.at(end))) {
            char c = source.at(end);
            if (c != indentation.charAt(0)) {
                int line = content.line() + Source.countLineBreaks(source.text, content.offset(), end);
                source.fail(c == ' ' || c == '\t' ? MIXED : tooShallow(), line, end);
            }
            end++;
        }
        return end;
    }

    private String tooShallow() {
        return "Invalid body indentation level (expecting an indentation level of at least " + indentation.length()
                + ")";
    }
}
