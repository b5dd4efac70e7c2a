import { StreamLanguage } from "@codemirror/language";
import { Lexer } from "./lexer";

/**
 * The language of a cell. JupyterLab's own grammar of PHP ends before 8.2, and loses its way in a class with hooks or
 * asymmetric visibility. Tokens and brackets are all that colours and indentation need, and they suit every version.
 */
export const cellLanguage = StreamLanguage.define<Lexer>({
    name: "zvalbook",
    startState: () => new Lexer(),
    copyState: (lexer) => lexer.copy(),
    token: (stream, lexer) => lexer.next(stream),
    indent: (lexer, line, context) => lexer.indentOf(line, context.unit),
    languageData: {
        commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
        indentOnInput:
            /^\s*(?:[{})\]]|\??->|%%?[a-z]|case |default:|else(?:if\W|:)|end(?:if|for|foreach|while|switch);)$/,
        closeBrackets: { brackets: ["(", "[", "{", "'", '"'] },
        wordChars: "$",
    },
});
