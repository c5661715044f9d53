package java.lang;

import java.io.Serializable;
import java.util.Comparator;

/** {@code String.CASE_INSENSITIVE_ORDER}, which is specified to be serialisable. */
final class CaseInsensitiveComparator implements Comparator<String>, Serializable {
    public int compare(String a, String b) {
        return a.compareToIgnoreCase(b);
    }
}
