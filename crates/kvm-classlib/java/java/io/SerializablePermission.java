package java.io;

import java.security.BasicPermission;

/** The right to change how objects are written or read. */
public final class SerializablePermission extends BasicPermission {
    public SerializablePermission(String name) {
        super(name);
    }

    public SerializablePermission(String name, String actions) {
        super(name, actions);
    }
}
