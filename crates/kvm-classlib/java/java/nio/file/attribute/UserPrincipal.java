package java.nio.file.attribute;

import java.security.Principal;

/** Who can own a file. */
public interface UserPrincipal extends Principal {}
