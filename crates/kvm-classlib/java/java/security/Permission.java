package java.security;

import java.io.Serializable;

/** The right to do something. As in Java SE, which has no security manager now, nothing checks these. */
public abstract class Permission implements Guard, Serializable {
    private final String name;

    public Permission(String name) {
        this.name = name;
    }

    public final String getName() {
        return name;
    }

    public abstract String getActions();

    public abstract boolean implies(Permission permission);

    @Override
    public abstract boolean equals(Object other);

    @Override
    public abstract int hashCode();

    @Override
    public void checkGuard(Object object) throws SecurityException {
        throw new SecurityException(AccessController.UNSUPPORTED);
    }

    public PermissionCollection newPermissionCollection() {
        return null;
    }

    @Override
    public String toString() {
        String actions = getActions();
        return "(\"" + getClass().getName() + "\" \"" + name + (actions == null || actions.isEmpty() ? "" : "\" \"" + actions) + "\")";
    }
}
