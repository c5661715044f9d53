package java.security;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Permissions of any classes, in a collection for each. */
public final class Permissions extends PermissionCollection implements Serializable {
    private final Map<Class<?>, PermissionCollection> byClass = new LinkedHashMap<>();

    public Permissions() {}

    @Override
    public synchronized void add(Permission permission) {
        if (isReadOnly()) {
            throw new SecurityException("attempt to add a Permission to a readonly Permissions object");
        }
        PermissionCollection kind = byClass.get(permission.getClass());
        if (kind == null) {
            kind = permission.newPermissionCollection();
            kind = kind != null ? kind : new PermissionSet(permission.getClass());
            byClass.put(permission.getClass(), kind);
        }
        kind.add(permission);
    }

    @Override
    public synchronized boolean implies(Permission permission) {
        if (byClass.containsKey(AllPermission.class)) {
            return true;
        }
        PermissionCollection kind = byClass.get(permission.getClass());
        return kind != null && kind.implies(permission);
    }

    @Override
    public synchronized Enumeration<Permission> elements() {
        List<Permission> all = new ArrayList<>();
        for (PermissionCollection kind : byClass.values()) {
            all.addAll(Collections.list(kind.elements()));
        }
        return Collections.enumeration(all);
    }
}
