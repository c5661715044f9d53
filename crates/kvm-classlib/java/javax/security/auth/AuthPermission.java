package javax.security.auth;

import java.security.BasicPermission;

/** The right to use a part of authentication. */
public final class AuthPermission extends BasicPermission {
    public AuthPermission(String name) {
        super("createLoginContext".equals(name) ? "createLoginContext.*" : name);
    }

    public AuthPermission(String name, String actions) {
        this(name);
    }
}
