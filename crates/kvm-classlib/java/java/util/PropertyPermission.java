package java.util;

import java.security.BasicPermission;
import java.security.Permission;
import java.security.PermissionCollection;

/** The right to read or write some system properties. */
public final class PropertyPermission extends BasicPermission {
    /** In the canonical form: {@code read}, {@code write} or {@code read,write}. */
    private final String actions;

    public PropertyPermission(String name, String actions) {
        super(name, actions);
        if (actions == null || actions.trim().isEmpty()) {
            throw new IllegalArgumentException("invalid actions mask");
        }
        Set<String> words = new TreeSet<>();
        for (String action : actions.split(",", -1)) {
            String word = action.trim().toLowerCase(Locale.ROOT);
            if (!word.equals("read") && !word.equals("write")) {
                throw new IllegalArgumentException("invalid permission: " + actions);
            }
            words.add(word);
        }
        // Streams show that equal actions are one object.
        this.actions = String.join(",", words).intern();
    }

    @Override
    public String getActions() {
        return actions;
    }

    @Override
    public boolean implies(Permission permission) {
        return super.implies(permission) && actions.contains(permission.getActions());
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && actions.equals(((PropertyPermission) other).actions);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    @Override
    public PermissionCollection newPermissionCollection() {
        return new ByName();
    }

    /** One member may give the right to read a property, and another that to write it. */
    private static final class ByName extends PermissionCollection {
        private final Map<String, Permission> members = new HashMap<>();

        @Override
        public synchronized void add(Permission permission) {
            if (!(permission instanceof PropertyPermission)) {
                throw new IllegalArgumentException("invalid permission: " + permission);
            }
            if (isReadOnly()) {
                throw new SecurityException("attempt to add a Permission to a readonly PermissionCollection");
            }
            members.merge(permission.getName(), permission,
                    (one, other) -> new PropertyPermission(one.getName(), one.getActions() + "," + other.getActions()));
        }

        @Override
        public synchronized boolean implies(Permission permission) {
            if (!(permission instanceof PropertyPermission)) {
                return false;
            }
            for (String action : permission.getActions().split(",")) {
                Permission wanted = new PropertyPermission(permission.getName(), action);
                if (members.values().stream().noneMatch(member -> member.implies(wanted))) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public synchronized Enumeration<Permission> elements() {
            return Collections.enumeration(new ArrayList<>(members.values()));
        }
    }
}
