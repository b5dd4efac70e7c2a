import { ENDINGS, HEADED } from "./words";

/** A statement, or an item of a list, that has begun and not ended. */
interface Statement {
    readonly firstToken: string;
    readonly indent: number;
}

/** What a bracket opened, or the colon of `if (...):`. */
interface Block {
    readonly opener: string;
    /** The keyword that it belongs to, such as `switch`, or else the empty string. */
    readonly keyword: string;
    /** That of the line which opened it. */
    readonly indent: number;
    readonly hasCase: boolean;
    readonly around: Statement | null;
    readonly outer: Block | null;
}

const CLOSES_BRACKET = /^[)\]}]/;
const CLOSES_COLON = /^(?:else|elseif|end(?:if|for|foreach|while|switch|declare))\b/i;
const CASE_LABEL = /^(?:case|default)\b/i;
const CHAINED_CALL = /^\??->/;

/** Follows the tokens of code through its blocks and statements, to indent the next line as PSR-12 does. */
export class Nesting {
    private block: Block | null = null;
    private statement: Statement | null = null;
    private lineIndent = 0;
    /** The keyword that the last token was, or whose head it closed. */
    private keyword = "";

    copy(): Nesting {
        return Object.assign(new Nesting(), this);
    }

    get isOutermost(): boolean {
        return this.block === null;
    }

    get isInStatement(): boolean {
        return this.statement !== null;
    }

    startLine(indent: number): void {
        this.lineIndent = indent;
    }

    endStatement(): void {
        this.statement = null;
    }

    /** Takes a sign, a keyword in lower case, or the empty string for any other token. */
    accept(token: string): void {
        const keyword = this.keyword;
        this.keyword = HEADED.has(token) || token === "else" ? token : "";
        this.statement ??= { firstToken: token, indent: this.lineIndent };
        if (["(", "[", "#[", "{"].includes(token)) {
            this.open(token, keyword);
        } else if (CLOSES_BRACKET.test(token) || (ENDINGS.has(token) && this.block?.opener === ":")) {
            this.close();
        } else if (token === ":") {
            this.acceptColon(keyword);
        } else if (token === ";" || token === ",") {
            this.endStatement();
        }
    }

    indentOf(line: string, unit: number): number {
        const block = this.block;
        if (block && (block.opener === ":" ? CLOSES_COLON : CLOSES_BRACKET).test(line)) {
            return block.indent;
        }
        const holdsStatements = !block || block.opener === "{" || block.opener === ":";
        if (this.statement && (holdsStatements || CHAINED_CALL.test(line))) {
            return this.statement.indent + (line.startsWith("{") ? 0 : unit);
        }
        return block ? block.indent + (block.hasCase && !CASE_LABEL.test(line) ? 2 : 1) * unit : 0;
    }

    private open(opener: string, keyword: string): void {
        const indent = this.lineIndent;
        this.block = { opener, keyword, indent, hasCase: false, around: this.statement, outer: this.block };
        this.endStatement();
    }

    private close(): void {
        const closed = this.block;
        if (closed) {
            this.block = closed.outer;
            // The body of a head that took several lines is indented from the first of them.
            this.lineIndent = closed.indent;
            this.keyword = closed.opener === "(" ? closed.keyword : "";
            this.statement = closed.opener === "(" || closed.opener === "[" ? closed.around : null;
        }
    }

    private acceptColon(keyword: string): void {
        if (keyword.startsWith("else")) {
            this.endStatement();
        } else if (keyword) {
            this.open(":", keyword);
        } else if (this.block?.keyword === "switch" && CASE_LABEL.test(this.statement?.firstToken ?? "")) {
            this.block = { ...this.block, hasCase: true };
            this.endStatement();
        }
    }
}
