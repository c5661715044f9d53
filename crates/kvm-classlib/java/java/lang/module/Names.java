package java.lang.module;

import java.lang.reflect.AccessFlag;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Checks and orders the names in a module's declaration. */
final class Names {
    private static final String RESERVED = " _ abstract assert boolean break byte case catch char class const continue"
            + " default do double else enum extends false final finally float for goto if implements import instanceof"
            + " int interface long native new null package private protected public return short static strictfp super"
            + " switch synchronized this throw throws transient true try void volatile while ";

    private Names() {}

    static String check(String name, String kind) {
        if (name == null) {
            throw new IllegalArgumentException("Null " + kind);
        }
        for (String part : name.split("\\.", -1)) {
            if (part.isEmpty() || !Character.isJavaIdentifierStart(part.codePointAt(0))
                    || !part.codePoints().allMatch(Character::isJavaIdentifierPart)
                    || RESERVED.contains(" " + part + " ")) {
                throw new IllegalArgumentException(
                        name + ": Invalid " + kind + ": '" + part + "' is not a Java identifier");
            }
        }
        return name;
    }

    /** Gives the package of a class, which must have one. */
    static String packageOf(String className, String kind) {
        int dot = check(className, kind).lastIndexOf('.');
        if (dot < 0) {
            throw new IllegalArgumentException(className
                    + ": is not a qualified name of a Java class in a named package");
        }
        return className.substring(0, dot);
    }

    /** The modifiers in lower case, and then the rest. */
    static String declaration(Set<? extends Enum<?>> modifiers, String rest) {
        return modifiers.stream().map(modifier -> modifier.name().toLowerCase(Locale.ROOT) + " ").sorted()
                .collect(Collectors.joining()) + rest;
    }

    static Set<AccessFlag> flagsOf(Set<? extends Enum<?>> modifiers) {
        return modifiers.stream().map(Enum::name).filter(name -> !name.equals("AUTOMATIC"))
                .map(name -> name.equals("STATIC") ? AccessFlag.STATIC_PHASE : AccessFlag.valueOf(name))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Compares lists of nulls, comparable values, sets and lists, part by part. */
    @SuppressWarnings("unchecked")
    static int compare(Object first, Object second) {
        if (first == null || second == null) {
            return Boolean.compare(first != null, second != null);
        }
        return first instanceof Collection ? Arrays.compare(inOrder(first), inOrder(second), Names::compare)
                : ((Comparable<Object>) first).compareTo(second);
    }

    private static Object[] inOrder(Object collection) {
        return (collection instanceof Set ? new TreeSet<>((Set<?>) collection) : (Collection<?>) collection).toArray();
    }

    static int bitsOf(Set<? extends Enum<?>> modifiers) {
        return modifiers.stream().mapToInt(modifier -> 1 << modifier.ordinal()).sum();
    }
}
