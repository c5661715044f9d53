package java.kvm;

import java.kvm.reflect.Nesting;

/**
 * The members of classes, as the VM has them. Reflection, method handles and serialisation stand on this.
 *
 * <p>Nothing here checks access, nor that a reference suits the parameter or the field that takes it. A caller that passes on an
 * application's object checks that first, against the class that {@link Namespace#resolve(Class, String)} gives for the
 * descriptor, or else it has forged a reference. The VM checks the rest: indices, receivers, counts and kinds of values.
 */
public final class Members {
    private Members() {}

    /**
     * A class file that declares what {@code type} does, or null for an array, a primitive type or a class that is closed to
     * programs. That of a class in an image has no code.
     * If the image was shaken and lacks it, this throws an error that names the keep-rule to add.
     */
    @Reaches(Reaches.Any.MEMBER)
    public static native byte[] describe(Class<?> type);

    /** The index of a method or constructor that {@code owner} declares. One that was shaken out is an error, as above. */
    public static native int method(Class<?> owner, String name, String descriptor);

    /** The same for a field. */
    public static native int field(Class<?> owner, String name, String descriptor);

    /**
     * Calls a method whose result is a reference, after initialising the class of a static one. Each argument for a primitive is
     * the box of just that type. The array must be the caller's own, and may be null if it would be empty. What the method throws
     * goes straight through.
     *
     * @param virtual whether the receiver's class selects the method, if it can be overridden
     */
    public static native Object callForReference(Class<?> owner, int method, boolean virtual, Object receiver, Object[] arguments);

    /** The same for an {@code int} or less, or the bits of a {@code float}. */
    public static native int callForWord(Class<?> owner, int method, boolean virtual, Object receiver, Object[] arguments);

    /** The same for a {@code long}, or the bits of a {@code double}. */
    public static native long callForLong(Class<?> owner, int method, boolean virtual, Object receiver, Object[] arguments);

    /** The same for a constructor, or a method without a result. */
    public static native void call(Class<?> owner, int method, boolean virtual, Object receiver, Object[] arguments);

    /** Initialises a concrete class, and makes an instance for which no constructor has run. The library's trust theirs. */
    @Reaches(Reaches.Any.CLASS)
    public static native Object allocate(Class<?> type);

    /** For a static field, these ignore {@code holder} and initialise {@code owner}. Values are as for calls. */
    public static native Object getReference(Class<?> owner, int field, Object holder);

    public static native int getWord(Class<?> owner, int field, Object holder);

    public static native long getLong(Class<?> owner, int field, Object holder);

    public static native void putReference(Class<?> owner, int field, Object holder, Object value);

    /** It narrows the value to the field's type. */
    public static native void putWord(Class<?> owner, int field, Object holder, int value);

    public static native void putLong(Class<?> owner, int field, Object holder, long value);

    /** Stores {@code value} if the field holds {@code expected}, with no thread switch between, and gives what it held. */
    public static native Object exchangeReference(Class<?> owner, int field, Object holder, Object expected, Object value);

    public static native int exchangeWord(Class<?> owner, int field, Object holder, int expected, int value);

    public static native long exchangeLong(Class<?> owner, int field, Object holder, long expected, long value);

    @Reaches(Reaches.Any.CLASS)
    public static native void initialize(Class<?> type);

    /** Whether its initialisation has ended well. */
    public static native boolean isInitialized(Class<?> type);

    /** Whether it, or the class of its elements, is the library's or a primitive type. */
    public static native boolean isOfLibrary(Class<?> type);

    /** Whether no name finds it, as none does a lambda's class. */
    public static native boolean isHidden(Class<?> type);

    /** The class of arrays of {@code component}. */
    public static native Class<?> arrayOf(Class<?> component);

    /** The host of its nest, as far as that has been upheld. */
    public static Class<?> nestHost(Class<?> type) {
        Class<?> linked = linkedNestHost(type);
        return linked != null ? linked : Nesting.claimedHost(type);
    }

    /** Null for a class of the image, which keeps no nests. */
    private static native Class<?> linkedNestHost(Class<?> type);

    /**
     * The class on whose behalf the library is at work: that of the nearest frame that is not in {@code java.lang.Class},
     * {@code java.lang.ClassLoader}, {@code java.lang.reflect}, {@code java.lang.invoke}, {@code java.kvm} or a stub, nor in the
     * class that asks. It is null if there is none. If it is the library's, that grants nothing: a program can have the library
     * call anything.
     */
    public static native Class<?> caller();
}
