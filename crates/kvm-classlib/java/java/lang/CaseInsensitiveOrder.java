package java.lang;

import java.util.Comparator;

/**
 * Holds {@code String.CASE_INSENSITIVE_ORDER}. String must have no static initialiser, so it inherits the field from
 * here: an interface is initialised only when one of its own fields is read.
 */
interface CaseInsensitiveOrder {
    Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();
}
