package java.security;

/** A permission was refused. */
public class AccessControlException extends SecurityException {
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
