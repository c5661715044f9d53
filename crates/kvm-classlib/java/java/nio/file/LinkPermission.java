package java.nio.file;

import java.security.BasicPermission;

/** The permission to make hard or symbolic links. It enforces nothing. */
public final class LinkPermission extends BasicPermission {
    public LinkPermission(String name) {
        this(name, null);
    }

    public LinkPermission(String name, String actions) {
        super(name);
        if (!name.equals("hard") && !name.equals("symbolic")) {
            throw new IllegalArgumentException("name: " + name);
        }
        if (actions != null && !actions.isEmpty()) {
            throw new IllegalArgumentException("actions: " + actions);
        }
    }
}
