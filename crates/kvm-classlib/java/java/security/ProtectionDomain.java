package java.security;

/** The origin and permissions of some classes. It is only a record: the host's grants are all that count. */
public class ProtectionDomain {
    private final CodeSource source;
    private final PermissionCollection permissions;
    private final ClassLoader loader;
    private final Principal[] principals;
    private final boolean isStatic;

    public ProtectionDomain(CodeSource source, PermissionCollection permissions) {
        this(source, permissions, null, null, true);
    }

    public ProtectionDomain(CodeSource source, PermissionCollection permissions, ClassLoader loader, Principal[] principals) {
        this(source, permissions, loader, principals, false);
    }

    private ProtectionDomain(
            CodeSource source, PermissionCollection permissions, ClassLoader loader, Principal[] principals, boolean isStatic) {
        this.source = source;
        this.permissions = permissions;
        this.loader = loader;
        this.principals = principals == null ? new Principal[0] : principals.clone();
        this.isStatic = isStatic;
        if (permissions != null) {
            permissions.setReadOnly();
        }
    }

    public final CodeSource getCodeSource() {
        return source;
    }

    public final ClassLoader getClassLoader() {
        return loader;
    }

    public final Principal[] getPrincipals() {
        return principals.clone();
    }

    public final PermissionCollection getPermissions() {
        return permissions;
    }

    public final boolean staticPermissionsOnly() {
        return isStatic;
    }

    public boolean implies(Permission permission) {
        return permissions != null && permissions.implies(permission);
    }

    @Override
    public String toString() {
        StringBuilder names = new StringBuilder(principals.length == 0 ? "<no principals>" : "(principals ");
        for (int i = 0; i < principals.length; i++) {
            names.append(principals[i].getClass().getName()).append(" \"").append(principals[i].getName());
            names.append(i + 1 < principals.length ? "\",\n" : "\")\n");
        }
        return "ProtectionDomain  " + source + "\n " + loader + "\n " + names + "\n " + permissions + "\n";
    }
}
