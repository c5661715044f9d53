package java.security;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.Set;

/** Permissions of one class, which imply what any one of them does. */
final class PermissionSet extends PermissionCollection {
    private final Class<?> type;
    private final Set<Permission> members = new LinkedHashSet<>();

    PermissionSet(Class<?> type) {
        this.type = type;
    }

    @Override
    public synchronized void add(Permission permission) {
        if (permission == null || permission.getClass() != type) {
            throw new IllegalArgumentException("invalid permission: " + permission);
        }
        if (isReadOnly()) {
            throw new SecurityException("attempt to add a Permission to a readonly PermissionCollection");
        }
        members.add(permission);
    }

    @Override
    public synchronized boolean implies(Permission permission) {
        for (Permission member : members) {
            if (member.implies(permission)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public synchronized Enumeration<Permission> elements() {
        return Collections.enumeration(new ArrayList<>(members));
    }
}
