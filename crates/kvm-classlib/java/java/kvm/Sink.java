package java.kvm;

/**
 * Receives the elements of a stream, and answers each with whether it wants more. Numbers travel as longs, a double
 * as its bits, so that one implementation serves the three kinds of number stream. A sink overrides the method for the
 * kind of element that it is attached to.
 */
public abstract class Sink {
    public boolean push(Object element) {
        throw new IllegalStateException("expected a number");
    }

    public boolean push(long element) {
        throw new IllegalStateException("expected an object");
    }
}
