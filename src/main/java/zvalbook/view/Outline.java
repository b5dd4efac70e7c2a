package zvalbook.view;

import java.util.List;

/** A line that may open to further lines. */
record Outline(Text line, List<Outline> children) {}
