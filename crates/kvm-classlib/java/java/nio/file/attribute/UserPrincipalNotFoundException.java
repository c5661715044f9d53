package java.nio.file.attribute;

import java.io.IOException;

/** No user or group has a name. */
public class UserPrincipalNotFoundException extends IOException {
    private final String name;

    public UserPrincipalNotFoundException(String name) {
        this.name = name;
    }

    public String getName() {
        return name;
    }
}
