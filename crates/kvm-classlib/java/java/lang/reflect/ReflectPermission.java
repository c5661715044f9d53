package java.lang.reflect;

import java.security.BasicPermission;

/** The right to pass over the checks of access. */
public final class ReflectPermission extends BasicPermission {
    public ReflectPermission(String name) {
        super(name);
    }

    public ReflectPermission(String name, String actions) {
        super(name, actions);
    }
}
