package java.kvm;

/** What the parts of the library keep about one class. It lives as long as the class, and keeps no other loader alive. */
public final class ClassState {
    /** Its parsed members and attributes. */
    public Object reflection;
    /** Its resolved constants, and the handles of its members. */
    public Object invocation;
    /** Its serial form. */
    public Object serialisation;
    /** The fields that the offsets of {@code Unsafe} stand for. */
    public Object offsets;
    /** What each {@code ClassValue} has computed for it. */
    public Object values;
    /** The constants of an enum, by name. */
    public Object enumNames;
    /** The protection domain that it was defined with, or null. */
    public Object domain;
    public Object[] signers;
    /** What a hidden class was defined with. */
    public Object classData;

    private ClassState() {}

    public static ClassState of(Class<?> type) {
        ClassState state = attach(type, null);
        return state != null ? state : attach(type, new ClassState());
    }

    /** Returns what the Class object keeps, after storing {@code state} there if it keeps nothing yet. */
    private static native ClassState attach(Class<?> type, ClassState state);
}
