package zvalbook.notebook.cell;

/** Whether a grader runs the notebook. A grader takes a cell that does not fail for a right answer. */
public enum Marking {
    NONE,
    /** A student's own check, before handing in. */
    TRIAL,
    /** The run that gives the marks. */
    FINAL
}
