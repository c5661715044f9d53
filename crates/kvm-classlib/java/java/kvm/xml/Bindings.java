package java.kvm.xml;

import java.util.Arrays;

/** The prefixes that are declared by the open elements, outermost first. Each prefix holds its current namespace. */
public final class Bindings {
    private Name[] prefixes = new Name[8];
    private String[] uris = new String[8];
    /** What each prefix stood for before. */
    private String[] hidden = new String[8];
    private int count;

    Bindings() {}

    void add(Name prefix, String uri) {
        if (count == prefixes.length) {
            prefixes = Arrays.copyOf(prefixes, count * 2);
            uris = Arrays.copyOf(uris, count * 2);
            hidden = Arrays.copyOf(hidden, count * 2);
        }
        prefixes[count] = prefix;
        uris[count] = uri;
        hidden[count++] = prefix.uri;
        prefix.uri = uri.isEmpty() && !prefix.text.isEmpty() ? null : uri;
    }

    void keep(int kept) {
        while (count > kept) {
            count--;
            prefixes[count].uri = hidden[count];
        }
    }

    public int count() {
        return count;
    }

    public String prefix(int index) {
        return prefixes[index].text;
    }

    public String uri(int index) {
        return uris[index];
    }
}
