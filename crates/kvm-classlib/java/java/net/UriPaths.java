package java.net;

/** The arithmetic of the paths of URIs: RFC 2396, section 5.2. */
final class UriPaths {
    private UriPaths() {}

    static String resolve(String base, String child, boolean isBaseAbsolute) {
        if (child.startsWith("/")) {
            return child;
        }
        String folder = base.substring(0, base.lastIndexOf('/') + 1);
        return normalize(folder.isEmpty() && isBaseAbsolute && !child.isEmpty() ? "/" + child : folder + child);
    }

    /** Takes out empty segments, ".", and "name/..". */
    static String normalize(String path) {
        if (!path.startsWith(".") && !path.contains("/.") && !path.contains("//")) {
            return path;
        }
        String[] segments = path.split("/", -1);
        int kept = 0;
        boolean keepsFirst = true;
        boolean endsInName = false;
        for (String segment : segments) {
            boolean climbs = segment.equals("..") && kept > 0 && !segments[kept - 1].equals("..");
            endsInName = !climbs && !segment.isEmpty() && !segment.equals(".");
            if (endsInName) {
                segments[kept++] = segment;
            } else if (climbs) {
                kept--;
            }
            keepsFirst &= kept > 0;
        }
        StringBuilder normal = new StringBuilder();
        if (path.startsWith("/")) {
            normal.append('/');
        } else if (kept > 0 && !keepsFirst && segments[0].indexOf(':') >= 0) {
            // It must not come to look like a scheme.
            normal.append("./");
        }
        for (int i = 0; i < kept; i++) {
            normal.append(segments[i]).append(i < kept - 1 || !endsInName ? "/" : "");
        }
        return normal.toString();
    }
}
