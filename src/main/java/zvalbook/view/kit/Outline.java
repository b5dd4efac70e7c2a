package zvalbook.view.kit;

import java.util.List;

/** A line that may open to further lines. */
public record Outline(Text line, List<Outline> children) {}
