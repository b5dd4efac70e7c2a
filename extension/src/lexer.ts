import type { StringStream } from "@codemirror/language";
import { Nesting } from "./nesting";
import { DECLARING, KEYWORDS, LITERALS, TYPES } from "./words";

/** The name of a highlighting tag, which the theme turns into a colour. */
type Style = string | null;

/** What is being read, where that is not plain code. A string and the code in its `{$...}` can nest. */
type Mode =
    | { readonly kind: "comment" | "html" | "magic" }
    | { readonly kind: "string"; readonly quote: string }
    | { readonly kind: "heredoc"; readonly end: RegExp; readonly interpolates: boolean }
    | { readonly kind: "braces" };

const VARIABLE_STYLE = "variableName.special";
const MAGIC_STYLE = "labelName";

// PHP takes every character beyond ASCII for a letter.
const LETTER = "A-Za-z_\\u0080-\\uffff";
const LABEL = `[${LETTER}][${LETTER}\\d]*`;
const NAME = new RegExp(`^\\\\?${LABEL}(?:\\\\${LABEL})*`);
const VARIABLE = new RegExp(`^\\$+${LABEL}`);
const INTERPOLATED = new RegExp(`^\\$${LABEL}(?:\\??->${LABEL}|\\[[$\\w-]+\\])?`);
const HEREDOC = new RegExp(`^<<<[ \\t]*(["']?)(${LABEL})\\1$`);
const NUMBER = /^(?:0[xob][\da-f_]+|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:e[+-]?\d+)?)/i;
const ESCAPE = /^\\(?:[nrtvef\\$"]|[0-7]{1,3}|x[\dA-Fa-f]{1,2}|u\{[\dA-Fa-f]+\})/;
const LINE_COMMENT = /^(?:\/\/|#(?!\[))(?:(?!\?>).)*/;
const OPENING_TAG = /^<\?(?:php\b|=)/i;
const PUNCTUATION = /^(?:#\[|\??->|::|[()[\]{};,:])/;
const OPERATOR = /^(?:\.\.\.|[-+*/%=<>!&|^~.?@])/;

/** Any name will do, so that the kernel can gain magics without a change here. */
const MAGIC = /^\s*%%?[A-Za-z]\w*/;
/** The last line of `$n %SIZE;`, which only looks like a magic. */
const REMAINDER = /^\s*%\w+\s*(?:[-+*/%.<>=!?&|].*)?;\s*$/;

/** Splits the lines of a cell into tokens. It is also the state that CodeMirror keeps between lines. */
export class Lexer {
    private modes: Mode[] = [];
    private nesting = new Nesting();
    /** The last token of code, as `Nesting.accept` takes it. */
    private previous = "";

    copy(): Lexer {
        return Object.assign(new Lexer(), this, { modes: [...this.modes], nesting: this.nesting.copy() });
    }

    /** Inside a string or a comment there is no rule, and the editor keeps the indentation of the line above. */
    indentOf(line: string, unit: number): number | null {
        if (this.mode) {
            return null;
        }
        return this.isMagic(line) ? 0 : this.nesting.indentOf(line, unit);
    }

    next(stream: StringStream): Style {
        if (stream.sol() && !this.mode) {
            this.nesting.startLine(stream.indentation());
            if (this.isMagic(stream.string)) {
                return this.magicName(stream);
            }
        }
        const mode = this.mode;
        switch (mode?.kind) {
            case "magic":
                return this.magicArgument(stream);
            case "comment":
                return this.blockComment(stream);
            case "html":
                return this.html(stream);
            case "string":
                return stream.eat(mode.quote) ? this.leave("string") : this.text(stream, mode.quote !== "'");
            case "heredoc":
                if (stream.sol() && stream.match(mode.end)) {
                    return this.leave("string");
                }
                return this.text(stream, mode.interpolates);
            default:
                return this.code(stream);
        }
    }

    private get mode(): Mode | undefined {
        return this.modes[this.modes.length - 1];
    }

    private enter(mode: Mode, style: Style): Style {
        this.modes.push(mode);
        return style;
    }

    private leave(style: Style): Style {
        this.modes.pop();
        return style;
    }

    private isMagic(line: string): boolean {
        return this.nesting.isOutermost && MAGIC.test(line) && !(this.nesting.isInStatement && REMAINDER.test(line));
    }

    private magicName(stream: StringStream): Style {
        stream.match(MAGIC);
        this.nesting.endStatement();
        return stream.eol() ? MAGIC_STYLE : this.enter({ kind: "magic" }, MAGIC_STYLE);
    }

    /** An argument may be prose, so nothing in it reaches past its line, and an apostrophe opens no string. */
    private magicArgument(stream: StringStream): Style {
        let style: Style = null;
        if (stream.match(VARIABLE)) {
            style = VARIABLE_STYLE;
        } else if (stream.match(NUMBER)) {
            style = "number";
        } else if (stream.match(/^(["'])(?:\\.|(?!\1)[^\\])*\1/)) {
            style = "string";
        } else if (stream.match(/^(?:\/\/|#(?!\d)).*/)) {
            style = "comment";
        } else if (stream.match(/^\w[\w']*/)) {
            style = LITERALS.has(stream.current().toLowerCase()) ? "bool" : null;
        } else if (stream.match(/^(?:[=!<>]=*|\?)/)) {
            style = "operator";
        } else if (!stream.match("->")) {
            stream.next();
        }
        return stream.eol() ? this.leave(style) : style;
    }

    private blockComment(stream: StringStream): Style {
        if (stream.match(/^.*?\*\//)) {
            return this.leave("comment");
        }
        stream.skipToEnd();
        return "comment";
    }

    private html(stream: StringStream): Style {
        if (stream.match(OPENING_TAG)) {
            return this.leave(MAGIC_STYLE);
        }
        stream.match(/^[^][^<]*/);
        return null;
    }

    /** A piece of a string or a heredoc. */
    private text(stream: StringStream, interpolates: boolean): Style {
        if (interpolates && stream.match(/^(?:\{(?=\$)|\$\{)/)) {
            return this.enter({ kind: "braces" }, null);
        }
        if (interpolates && stream.match(INTERPOLATED)) {
            return VARIABLE_STYLE;
        }
        if (interpolates && stream.match(ESCAPE)) {
            return "string.special";
        }
        stream.match(/^\\?[^][^\\$"'`{]*/);
        return "string";
    }

    private code(stream: StringStream): Style {
        if (stream.eatSpace()) {
            return null;
        }
        if (stream.match(LINE_COMMENT)) {
            return "comment";
        }
        if (stream.match("/*")) {
            return this.enter({ kind: "comment" }, "comment");
        }
        if (stream.match(OPENING_TAG)) {
            return MAGIC_STYLE;
        }
        if (stream.match("?>")) {
            this.nesting.endStatement();
            return this.enter({ kind: "html" }, MAGIC_STYLE);
        }
        if (this.mode && stream.match(/^[{}]/)) {
            return stream.current() === "{" ? this.enter({ kind: "braces" }, null) : this.leave(null);
        }
        const isInString = this.mode !== undefined;
        const [style, token] = this.codeToken(stream);
        this.previous = token;
        if (!isInString) {
            this.nesting.accept(token);
        }
        return style;
    }

    private codeToken(stream: StringStream): [Style, string] {
        const heredoc = stream.match(HEREDOC);
        if (Array.isArray(heredoc)) {
            const end = new RegExp(`^\\s*${heredoc[2] ?? ""}(?![${LETTER}\\d])`);
            return [this.enter({ kind: "heredoc", end, interpolates: heredoc[1] !== "'" }, "string"), ""];
        }
        if (stream.match(/^["'`]/)) {
            return [this.enter({ kind: "string", quote: stream.current() }, "string"), ""];
        }
        if (stream.match(VARIABLE)) {
            return [VARIABLE_STYLE, ""];
        }
        if (stream.match(NUMBER)) {
            return ["number", ""];
        }
        if (stream.match(NAME)) {
            return this.name(stream);
        }
        if (stream.match(PUNCTUATION)) {
            return [null, stream.current()];
        }
        if (stream.match(OPERATOR)) {
            return ["operator", this.previous === "function" ? this.previous : ""]; // as in `function &name`
        }
        stream.next();
        return [null, ""];
    }

    /** A member, a method and a named argument may be called as a keyword is. */
    private name(stream: StringStream): [Style, string] {
        const word = stream.current().toLowerCase();
        const isFollowedBy = (pattern: RegExp) => Boolean(stream.match(pattern, false));
        if (this.previous.endsWith("->") || (this.previous === "::" && word !== "class")) {
            return ["propertyName", ""];
        }
        if (DECLARING.has(this.previous) && word !== "extends" && word !== "implements") {
            return ["variableName.definition", ""];
        }
        if ((this.previous === "(" || this.previous === ",") && isFollowedBy(/^:(?!:)/)) {
            return ["propertyName", ""];
        }
        if (LITERALS.has(word)) {
            return ["bool", ""];
        }
        if (KEYWORDS.has(word) || this.isSoftKeyword(word, isFollowedBy)) {
            return ["keyword", this.previous === "::" ? "" : word];
        }
        return [TYPES.has(word) ? "variableName.standard" : null, ""];
    }

    /** These are ordinary names anywhere else. */
    private isSoftKeyword(word: string, isFollowedBy: (pattern: RegExp) => boolean): boolean {
        switch (word) {
            case "enum":
                return isFollowedBy(/^\s+[^\W\d]/);
            case "from":
                return this.previous === "yield";
            case "get":
            case "set":
                return !this.nesting.isOutermost && isFollowedBy(/^\s*(?:=>|\{|\)|\(.*\)\s*(?:=>|\{))/);
            default:
                return false;
        }
    }
}
