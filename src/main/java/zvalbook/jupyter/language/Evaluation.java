package zvalbook.jupyter.language;

/** What an expression comes to: a value to show, or an error. */
public sealed interface Evaluation permits MimeBundle, KernelError {}
