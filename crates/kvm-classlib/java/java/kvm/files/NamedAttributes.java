package java.kvm.files;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Attributes by names such as {@code posix:size,owner}. */
final class NamedAttributes {
    private NamedAttributes() {}

    static String viewOf(String names) {
        int colon = names.indexOf(':');
        if (colon == 0) {
            throw new IllegalArgumentException(names);
        }
        return colon < 0 ? "basic" : names.substring(0, colon);
    }

    static String withoutView(String names) {
        return names.substring(names.indexOf(':') + 1);
    }

    static UnsupportedOperationException noSuchView(String names) {
        return new UnsupportedOperationException("View '" + viewOf(names) + "' not available");
    }

    static IllegalArgumentException notRecognized(String name) {
        return new IllegalArgumentException("'" + name + "' not recognized");
    }

    static Map<String, Object> of(BasicFileAttributes file) {
        Map<String, Object> all = new HashMap<>();
        all.put("size", file.size());
        all.put("creationTime", file.creationTime());
        all.put("lastAccessTime", file.lastAccessTime());
        all.put("lastModifiedTime", file.lastModifiedTime());
        all.put("fileKey", file.fileKey());
        all.put("isDirectory", file.isDirectory());
        all.put("isRegularFile", file.isRegularFile());
        all.put("isSymbolicLink", file.isSymbolicLink());
        all.put("isOther", file.isOther());
        return all;
    }

    static Map<String, Object> select(Map<String, Object> all, String names) {
        Map<String, Object> chosen = new HashMap<>();
        for (String name : withoutView(names).split(",")) {
            if (name.equals("*")) {
                chosen.putAll(all);
            } else if (all.containsKey(name)) {
                chosen.put(name, all.get(name));
            } else {
                throw notRecognized(name);
            }
        }
        return Collections.unmodifiableMap(chosen);
    }

    /** Gives false if the attribute is not a time. */
    static boolean setTime(BasicFileAttributeView view, String attribute, Object value) throws IOException {
        int which = List.of("lastModifiedTime", "lastAccessTime", "creationTime").indexOf(attribute);
        if (which >= 0) {
            FileTime[] times = new FileTime[3];
            times[which] = (FileTime) value;
            view.setTimes(times[0], times[1], times[2]);
        }
        return which >= 0;
    }
}
