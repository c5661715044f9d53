package java.kvm;

/** The little reflection that the library itself needs. */
public final class Reflection {
    private Reflection() {}

    /** Makes an array with the same component type as {@code like}. */
    public static native <T> T[] newArray(T[] like, int length);

    /** The constants of an enum, in an array that is shared and must not be changed. Null for any other class. */
    public static Object[] enumConstants(Class<?> type) {
        Object[] constants = cachedConstants(type, null);
        return constants != null || !type.isEnum() ? constants : cachedConstants(type, callValues(type));
    }

    /** Returns what the Class object keeps, after storing {@code constants} there if it keeps nothing yet. */
    @Reaches(fields = "java.lang.Class.enumConstants")
    private static native Object[] cachedConstants(Class<?> type, Object[] constants);

    @Reaches(Reaches.Any.ENUM_VALUES)
    private static native Object[] callValues(Class<?> type);
}
