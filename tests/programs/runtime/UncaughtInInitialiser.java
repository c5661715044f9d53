// status: 1
// stderr: java.lang.ExceptionInInitializerError
// stderr: Caused by: java.lang.NegativeArraySizeException: -1

/** The main class fails to initialise. */
public class UncaughtInInitialiser {
    static int size = -1;

    static {
        System.out.println("initialising");
        size = new int[size].length;
    }

    public static void main(String[] args) {
        System.out.println("main");
    }
}
