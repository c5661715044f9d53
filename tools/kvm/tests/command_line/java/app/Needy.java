package app;

import java.util.function.Supplier;

/** Needs what kvm lacks, and a class of another JAR. */
public class Needy {
    /** Needs nothing, though a call of a private method of an interface can fail. */
    interface Sound {
        default Supplier<String> name() {
            return () -> toString();
        }
    }

    static native void beep();

    static Object point() {
        return new java.awt.Point();
    }

    static Supplier<Object> path() {
        return new java.io.File("")::toPath;
    }

    public static void main(String[] args) {
        System.out.println(lib.Helper.name());
    }
}
