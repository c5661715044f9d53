package java.security;

import java.io.Serializable;

/** A permission that is only a dotted name, whose last part may be a star. */
public abstract class BasicPermission extends Permission implements Serializable {
    public BasicPermission(String name) {
        super(name);
        if (name == null) {
            throw new NullPointerException("name can't be null");
        }
        if (name.isEmpty()) {
            throw new IllegalArgumentException("name can't be empty");
        }
    }

    public BasicPermission(String name, String actions) {
        this(name);
    }

    /** What the names that this implies start with, or null if it implies only its own. */
    private String prefix() {
        String name = getName();
        if (name.equals("exitVM")) {
            return "exitVM.";
        }
        return name.equals("*") || name.endsWith(".*") ? name.substring(0, name.length() - 1) : null;
    }

    @Override
    public boolean implies(Permission permission) {
        if (permission == null || permission.getClass() != getClass()) {
            return false;
        }
        String own = prefix();
        String other = ((BasicPermission) permission).prefix();
        String name = permission.getName();
        if (own == null) {
            return name.equals(getName());
        }
        return other != null ? other.startsWith(own) : name.length() > own.length() && name.startsWith(own);
    }

    @Override
    public String getActions() {
        return "";
    }

    @Override
    public PermissionCollection newPermissionCollection() {
        return new PermissionSet(getClass());
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && getName().equals(((BasicPermission) other).getName());
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }
}
