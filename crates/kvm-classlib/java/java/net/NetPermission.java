package java.net;

import java.security.BasicPermission;

/** A named permission, which nothing enforces. */
public final class NetPermission extends BasicPermission {
    public NetPermission(String name) {
        super(name);
    }

    public NetPermission(String name, String actions) {
        super(name, actions);
    }
}
