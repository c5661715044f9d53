package java.security;

/** Implies every other permission. */
public final class AllPermission extends Permission {
    public AllPermission() {
        super("<all permissions>");
    }

    public AllPermission(String name, String actions) {
        this();
    }

    @Override
    public boolean implies(Permission permission) {
        return true;
    }

    @Override
    public String getActions() {
        return "<all actions>";
    }

    @Override
    public PermissionCollection newPermissionCollection() {
        return new PermissionSet(AllPermission.class);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AllPermission;
    }

    @Override
    public int hashCode() {
        return 1;
    }
}
