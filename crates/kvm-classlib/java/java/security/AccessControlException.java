package java.security;

/** A permission was refused. */
public class AccessControlException extends SecurityException {
    private static final long serialVersionUID = 5138225684096988535L;

    private final Permission perm;

    public AccessControlException(String message) {
        this(message, null);
    }

    public AccessControlException(String message, Permission permission) {
        super(message);
        perm = permission;
    }

    public Permission getPermission() {
        return perm;
    }
}
