package java.io;

/** The syntax of paths: that of Windows if the separator is a backslash, and otherwise that of Unix. */
final class Paths {
    static final char SEPARATOR = System.getProperty("file.separator", "/").charAt(0);
    static final boolean IS_WINDOWS = SEPARATOR == '\\';

    private Paths() {}

    /** Uses the platform's separator, and drops those that are doubled or last. */
    static String normalize(String path) {
        // The path of a URL has a slash before the drive.
        boolean hasSlashedDrive = IS_WINDOWS && path.startsWith("/") && path.startsWith(":", 2);
        char[] chars = (hasSlashedDrive ? path.substring(1) : path).replace('/', SEPARATOR).toCharArray();
        int length = 0;
        for (char c : chars) {
            boolean isDoubled = c == SEPARATOR && length > 0 && chars[length - 1] == SEPARATOR;
            if (!isDoubled || IS_WINDOWS && length == 1) {
                chars[length++] = c;
            }
        }
        String normal = new String(chars, 0, length);
        return length > rootLength(normal) && chars[length - 1] == SEPARATOR ? normal.substring(0, length - 1) : normal;
    }

    /** The length of {@code /}, or on Windows of {@code \}, {@code \\}, {@code C:} or {@code C:\}. */
    static int rootLength(String path) {
        if (IS_WINDOWS && path.startsWith(":", 1)) {
            return path.startsWith("\\", 2) ? 3 : 2;
        }
        return IS_WINDOWS && path.startsWith("\\\\") ? 2 : !path.isEmpty() && path.charAt(0) == SEPARATOR ? 1 : 0;
    }

    static boolean isAbsolute(String path) {
        return IS_WINDOWS ? path.startsWith("\\\\") || rootLength(path) == 3 : rootLength(path) == 1;
    }

    static String join(String parent, String child) {
        if (parent == null) {
            return normalize(child);
        }
        String start = normalize(parent);
        boolean needsSeparator = start.isEmpty() || start.charAt(start.length() - 1) != SEPARATOR;
        String rest = normalize(child);
        rest = rest.substring(rest.startsWith(":", 1) ? 0 : rootLength(rest));
        return normalize(needsSeparator ? start + SEPARATOR + rest : start + rest);
    }

    static String absolute(String path) {
        if (isAbsolute(path)) {
            return path;
        }
        String here = System.getProperty("user.dir", "/");
        int root = rootLength(path);
        if (root == 2 && !here.regionMatches(true, 0, path, 0, 2)) {
            return join(path.substring(0, 2), path.substring(2));
        }
        return join(root == 1 ? here.substring(0, rootLength(here)) : here, path.substring(root));
    }
}
