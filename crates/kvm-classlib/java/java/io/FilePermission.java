package java.io;

import java.security.Permission;
import java.security.PermissionCollection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The right to use a file, those in a folder ({@code dir/*}), or those beneath it ({@code dir/-}). Nothing checks it.
 */
@Deprecated
public final class FilePermission extends Permission implements Serializable {
    private static final String ALL_FILES = "<<ALL FILES>>";
    /** In the canonical order, each at the number of its bit. */
    private static final List<String> ACTIONS = List.of("read", "write", "execute", "delete", "readlink");

    private final int mask;
    /** The file or folder, normalised. The root is an empty first part. */
    private final List<String> parts = new ArrayList<>();
    /** A star, a hyphen, or zero for one file. */
    private final char wildcard;

    public FilePermission(String path, String actions) {
        super(path);
        mask = maskOf(actions);
        String text = Objects.requireNonNull(path, "name can't be null").replace(File.separatorChar, '/');
        String last = text.substring(text.lastIndexOf('/') + 1);
        wildcard = last.equals("*") || last.equals("-") ? last.charAt(0) : 0;
        if (text.startsWith("/")) {
            parts.add("");
        }
        for (String part : text.substring(0, text.length() - (wildcard == 0 ? 0 : 1)).split("/")) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                if (!parts.getLast().isEmpty()) {
                    parts.removeLast();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
    }

    private static int maskOf(String actions) {
        if (actions == null || actions.isBlank()) {
            throw new IllegalArgumentException("invalid actions mask");
        }
        int mask = 0;
        for (String action : actions.split(",", -1)) {
            int bit = ACTIONS.indexOf(action.trim().toLowerCase(Locale.ROOT));
            if (bit < 0) {
                throw new IllegalArgumentException("invalid permission: " + actions);
            }
            mask |= 1 << bit;
        }
        return mask;
    }

    private boolean covers(FilePermission other) {
        if (getName().equals(ALL_FILES) || other.getName().equals(ALL_FILES)) {
            return getName().equals(ALL_FILES);
        }
        int shared = 0;
        while (shared < parts.size() && shared < other.parts.size()
                && parts.get(shared).equals(other.parts.get(shared))) {
            shared++;
        }
        List<String> above = parts.subList(shared, parts.size());
        List<String> below = other.parts.subList(shared, other.parts.size());
        if (!above.stream().allMatch(".."::equals) || below.contains("..") || below.contains("")) {
            return false;
        }
        int depth = above.size() + below.size();
        if (other.wildcard != 0) {
            return wildcard == '-' || wildcard == other.wildcard && depth == 0;
        }
        return wildcard == '-' ? depth > 0 : depth == (wildcard == '*' ? 1 : 0);
    }

    @Override
    public boolean implies(Permission permission) {
        return permission instanceof FilePermission && (((FilePermission) permission).mask & ~mask) == 0
                && covers((FilePermission) permission);
    }

    @Override
    public String getActions() {
        return ACTIONS.stream().filter(action -> (mask >> ACTIONS.indexOf(action) & 1) != 0)
                .collect(Collectors.joining(","));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FilePermission && implies((Permission) other) && ((Permission) other).implies(this);
    }

    @Override
    public int hashCode() {
        return Objects.hash(mask, parts, wildcard);
    }

    @Override
    public PermissionCollection newPermissionCollection() {
        return new ByPath();
    }

    /** Each action may come from another member. */
    private static final class ByPath extends PermissionCollection {
        private final Map<String, FilePermission> members = new LinkedHashMap<>();

        @Override
        public synchronized void add(Permission permission) {
            if (!(permission instanceof FilePermission)) {
                throw new IllegalArgumentException("invalid permission: " + permission);
            }
            if (isReadOnly()) {
                throw new SecurityException("attempt to add a Permission to a readonly PermissionCollection");
            }
            members.merge(permission.getName(), (FilePermission) permission,
                    (one, other) -> new FilePermission(one.getName(), one.getActions() + "," + other.getActions()));
        }

        @Override
        public synchronized boolean implies(Permission permission) {
            if (!(permission instanceof FilePermission)) {
                return false;
            }
            FilePermission wanted = (FilePermission) permission;
            int granted = 0;
            for (FilePermission member : members.values()) {
                granted |= member.covers(wanted) ? member.mask : 0;
            }
            return (wanted.mask & ~granted) == 0;
        }

        @Override
        public synchronized Enumeration<Permission> elements() {
            return Collections.enumeration(new ArrayList<>(members.values()));
        }
    }
}
