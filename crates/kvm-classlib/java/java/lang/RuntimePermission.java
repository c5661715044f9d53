package java.lang;

import java.security.BasicPermission;

/** The right to use a service of the VM. */
public final class RuntimePermission extends BasicPermission {
    public RuntimePermission(String name) {
        super(name);
    }

    public RuntimePermission(String name, String actions) {
        super(name, actions);
    }
}
