package java.kvm;

/**
 * Frames of stacks. A frame is an entry of a backtrace: an address that only the VM can decode, and only while its class is
 * loaded. So whoever has one also holds the backtrace that it is in, or its class.
 */
public final class Frames {
    /** What a walk shows. Each includes those before it. No walk shows a frame of this package, or of a stub. */
    public static final int PLAIN = 0;
    public static final int REFLECTIVE = 1;
    public static final int HIDDEN = 2;

    /** A height above every frame's. */
    public static final int TOP = Integer.MAX_VALUE;

    private Frames() {}

    /**
     * Lists the running thread's frames that lie under the height {@code below}, from the top down, less the
     * {@code StackWalker}'s own. If they fill the array, the result is the height of the last. If not, it is minus their count.
     */
    public static native int list(int[] frames, int below, int shown);

    public static native Class<?> classOf(int frame);

    public static native String methodOf(int frame);

    /** Null if it was shaken out. */
    public static native String descriptorOf(int frame);

    /** The offset in the method's bytecode, or -1 in a native method or a shaken image. */
    public static native int bytecodeOf(int frame);

    /** Whether the VM has the frame's bytecode, and is set to say what was null. */
    public static native boolean mayExplainNull(int frame);
}
