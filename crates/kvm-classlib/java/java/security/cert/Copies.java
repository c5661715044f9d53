package java.security.cert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Copies for the classes of this package, which share no mutable value with their callers. Null stays null. */
final class Copies {
    private Copies() {}

    static byte[] of(byte[] bytes) {
        return bytes == null ? null : bytes.clone();
    }

    static Date of(Date date) {
        return date == null ? null : new Date(date.getTime());
    }

    /** Checks the class of each member. Null gives an empty list. */
    static <T> List<T> listOf(Collection<?> members, Class<T> type) {
        List<T> copy = new ArrayList<>();
        for (Object member : members == null ? List.of() : members) {
            if (!type.isInstance(member)) {
                throw new ClassCastException("all elements must be of type " + type.getName());
            }
            copy.add(type.cast(member));
        }
        return copy;
    }

    static <T> Set<T> setOf(Collection<?> members, Class<T> type) {
        return Collections.unmodifiableSet(new HashSet<>(listOf(members, type)));
    }
}
