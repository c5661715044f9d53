package java.kvm.midp;

/** The suite, the screen and the input, as the host supplies them. */
public final class Device {
    /** The kinds of input. Each comes with up to two numbers. */
    public static final int KEY_DOWN = 1;
    public static final int KEY_UP = 2;
    public static final int TEXT = 3;
    public static final int POINTER_DOWN = 4;
    public static final int POINTER_DRAG = 5;
    public static final int POINTER_UP = 6;
    public static final int CLOSE = 7;
    /** This one is not made by the host. */
    public static final int KEY_REPEAT = 8;

    private Device() {}

    public static native int width();

    public static native int height();

    /** The least time between two frames, in nanoseconds. */
    public static native int framePeriod();

    /** Shows a whole screen of pixels. */
    public static native void present(int[] frame);

    /**
     * Waits for input: its kind in the top 4 bits, and below that one signed number, or two of 14 bits for the pointer.
     */
    public static native int nextInput();

    /** An attribute of the suite, or null. */
    public static native String attribute(String key);

    /** The class of the MIDlet to run. */
    public static native String midletClass();

    public static native boolean hasNetwork();

    /** Tells the user of a fault that the MIDlet survives. */
    public static void warn(String message) {
        System.err.println("kvm: " + message);
    }

    /** A clock that never goes back, in milliseconds. */
    public static long millis() {
        return System.nanoTime() / 1_000_000;
    }
}
