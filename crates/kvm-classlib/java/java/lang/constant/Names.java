package java.lang.constant;

/** The rules for names and descriptors in class files. */
final class Names {
    static final int MOST_DIMENSIONS = 255;

    private Names() {}

    /** @param separator a dot or a slash, of which the other may not occur */
    static String checkClass(String name, char separator, boolean mayBeEmpty) {
        boolean isValid = name.isEmpty() ? mayBeEmpty : name.charAt(name.length() - 1) != separator;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            isValid &= c == separator ? i > 0 && name.charAt(i - 1) != separator : ".;[/".indexOf(c) < 0;
        }
        if (!isValid) {
            throw new IllegalArgumentException("Invalid class name: " + name);
        }
        return name;
    }

    static String checkMember(String name, boolean isMethod) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("zero-length member name");
        }
        String banned = !isMethod || name.equals("<init>") || name.equals("<clinit>") ? ".;[/" : ".;[/<>";
        if (name.chars().anyMatch(c -> banned.indexOf(c) >= 0)) {
            throw new IllegalArgumentException("Invalid member name: " + name);
        }
        return name;
    }

    /** The end of the type that starts at {@code start}, or -1 if none does. */
    static int endOfType(String descriptor, int start) {
        int at = start;
        while (descriptor.startsWith("[", at)) {
            at++;
        }
        if (at - start > MOST_DIMENSIONS) {
            throw new IllegalArgumentException(
                    "Cannot create an array type descriptor with more than " + MOST_DIMENSIONS + " dimensions");
        }
        char kind = at < descriptor.length() ? descriptor.charAt(at) : ';';
        if (kind != 'L') {
            return "BCDFIJSZ".indexOf(kind) >= 0 || kind == 'V' && at == start ? at + 1 : -1;
        }
        int end = descriptor.indexOf(';', at);
        String name = "/" + descriptor.substring(at + 1, Math.max(end, at + 1)) + "/";
        return name.contains("//") || name.contains(".") || name.contains("[") ? -1 : end + 1;
    }
}
