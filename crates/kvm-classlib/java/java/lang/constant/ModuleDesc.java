package java.lang.constant;

/** Describes a module. */
public interface ModuleDesc {
    /** A backslash, a colon and an at sign each need a backslash before them. */
    static ModuleDesc of(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean isEscape = c == '\\' && i + 1 < name.length() && "\\:@".indexOf(name.charAt(++i)) >= 0;
            if (!isEscape && (c < ' ' || "\\:@".indexOf(c) >= 0)) {
                throw new IllegalArgumentException("Invalid module name: " + name);
            }
        }
        return new ModuleByName(name);
    }

    String name();

    boolean equals(Object other);
}
