function wordsOf(text: string): ReadonlySet<string> {
    return new Set(text.trim().split(/\s+/));
}

export const KEYWORDS = wordsOf(`
    abstract and array as break callable case catch class clone const continue declare default die do echo else elseif
    empty enddeclare endfor endforeach endif endswitch endwhile eval exit extends final finally fn for foreach function
    global goto if implements include include_once instanceof insteadof interface isset list match namespace new or
    parent print private protected public readonly require require_once return self static switch throw trait try unset
    use var while xor yield __halt_compiler __class__ __dir__ __file__ __function__ __line__ __method__ __namespace__
    __property__ __trait__`);

export const LITERALS = wordsOf("true false null");

export const TYPES = wordsOf("bool float int iterable mixed never object string void");

/** The name after one of these is being declared. */
export const DECLARING = wordsOf("class enum function interface trait");

/** These have a head in parentheses, and then a body that a colon may open. */
export const HEADED = wordsOf("declare elseif for foreach if switch while");

/** These close a body that a colon opened. */
export const ENDINGS = wordsOf("enddeclare endfor endforeach endif endswitch endwhile");
