package zvalbook.inspect.path;

import java.util.List;

/** Tells the properties of one object apart. They are given by their mangled names: those of the slots, then the dynamic ones. */
public final class PropertyNames {
    private PropertyNames() {}

    /** The bare name, unless that means another: a parent's private property can have a namesake in the child. */
    public static PathKey keyAt(List<String> names, int position) {
        PathKey bare = PathKey.at(position, at -> unmangled(names.get(at)));
        return find(names, bare) == position ? bare : new PathKey(names.get(position), 1);
    }

    /** The inverse of {@link #keyAt}. */
    public static int find(List<String> names, PathKey key) {
        int position = key.findShortened(names.size(), at -> unmangled(names.get(at)));
        if (position != PathKey.NOT_FOUND || key.ordinal() != 1) {
            return position;
        }
        position = names.indexOf(key.text());
        for (int at = names.size() - 1; at >= 0 && position == PathKey.NOT_FOUND; at--) {
            position = unmangled(names.get(at)).equals(key.text()) ? at : position;
        }
        return position;
    }

    public static String unmangled(String name) {
        return name.substring(endOfScope(name) + 1);
    }

    /** What a mangled name starts with: "*" if protected, the class if private, and nothing if public. */
    public static String scopeOf(String name) {
        return endOfScope(name) < 0 ? "" : name.substring(1, name.indexOf('\0', 1));
    }

    static String mangled(String className, String name) {
        return '\0' + className + '\0' + name;
    }

    /** The last NUL, since the name of an anonymous class has one of its own. */
    private static int endOfScope(String name) {
        return name.startsWith("\0") && name.lastIndexOf('\0') > 0 ? name.lastIndexOf('\0') : -1;
    }
}
