// status: 1
// stderr: Exception in thread "main" java.lang.StackOverflowError
// stderr: 	at UncaughtOverflow.main(UncaughtOverflow.java:8)

/** Runaway recursion that nobody catches. */
public class UncaughtOverflow {
    public static void main(String[] args) {
        main(args);
    }
}
