package app;

import java.util.concurrent.Callable;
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

    static Callable<Object> channel() {
        return System::inheritedChannel;
    }

    public static void main(String[] args) {
        System.out.println(lib.Helper.name());
    }
}
