package zvalbook.vm.runtime.classes;

import java.util.List;
import java.util.Map;

/**
 * What a cell's declarations did beyond the obvious. Names and messages are in Latin-1.
 *
 * @param oldObjects by class, the live objects that keep a class which the cell replaced
 * @param restarted the classes that lost their statics because they had to follow an edit of something else
 * @param misfits by class, why it could not follow an edit
 * @param inlinedTooEarly constants that changed after the cell's own code had been compiled with their values
 */
public record Redeclared(
        Map<String, Integer> oldObjects,
        List<String> restarted,
        Map<String, String> misfits,
        List<String> inlinedTooEarly) {}
