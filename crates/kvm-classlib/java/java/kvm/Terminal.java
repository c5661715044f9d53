package java.kvm;

import java.io.Console;

/** The one console, which is here so that {@link System} can make it. */
public final class Terminal extends Console {
    /** Null if the standard input or output is no terminal. */
    public static final Console CONSOLE = isPresent() ? new Terminal() : null;

    private Terminal() {}

    private static native boolean isPresent();
}
