package java.kvm.xml;

import java.util.HashMap;

/** The names of a document. */
final class Names {
    /** It spares a string for each use of a name. Names that collide here only fall back on the map. */
    private final Name[] recent = new Name[256];
    private final HashMap<String, Name> all = new HashMap<>();

    Name of(char[] chars, int start, int length, int hash) {
        int slot = (hash ^ hash >>> 8) & recent.length - 1;
        Name name = recent[slot];
        if (name != null && name.chars.length == length) {
            char[] known = name.chars;
            int i = 0;
            while (i < length && known[i] == chars[start + i]) {
                i++;
            }
            if (i == length) {
                return name;
            }
        }
        return recent[slot] = of(new String(chars, start, length));
    }

    Name of(String text) {
        Name name = all.get(text);
        if (name == null) {
            all.put(text, name = new Name(text));
            int colon = text.indexOf(':', 1);
            name.prefix = of(colon < 0 ? "" : text.substring(0, colon));
            name.local = colon < 0 ? name.text : text.substring(colon + 1).intern();
            name.isQualified = colon < 0 || name.local.indexOf(':') < 0 && Chars.isName(name.local);
            name.isDeclaration = (colon < 0 ? text : name.prefix.text).equals("xmlns");
        }
        return name;
    }
}
