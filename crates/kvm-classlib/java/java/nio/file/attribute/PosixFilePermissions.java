package java.nio.file.attribute;

import java.util.EnumSet;
import java.util.Set;

/** Permissions as text, such as {@code rwxr-x---}, and as an attribute of a new file. */
public final class PosixFilePermissions {
    private static final String ALL = "rwxrwxrwx";

    private PosixFilePermissions() {}

    public static String toString(Set<PosixFilePermission> permissions) {
        StringBuilder text = new StringBuilder();
        for (PosixFilePermission each : PosixFilePermission.values()) {
            text.append(permissions.contains(each) ? ALL.charAt(each.ordinal()) : '-');
        }
        return text.toString();
    }

    public static Set<PosixFilePermission> fromString(String text) {
        if (text.length() != ALL.length()) {
            throw new IllegalArgumentException("Invalid mode");
        }
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission each : PosixFilePermission.values()) {
            if (text.charAt(each.ordinal()) == ALL.charAt(each.ordinal())) {
                permissions.add(each);
            } else if (text.charAt(each.ordinal()) != '-') {
                throw new IllegalArgumentException("Invalid mode");
            }
        }
        return permissions;
    }

    public static FileAttribute<Set<PosixFilePermission>> asFileAttribute(Set<PosixFilePermission> permissions) {
        Set<PosixFilePermission> copy = Set.copyOf(permissions);
        return new FileAttribute<Set<PosixFilePermission>>() {
            @Override
            public String name() {
                return "posix:permissions";
            }

            @Override
            public Set<PosixFilePermission> value() {
                return copy;
            }
        };
    }
}
