// status: 1
// stderr: Exception in thread "main" java.lang.IllegalStateException: outer
// stderr: 	at Uncaught.main(Uncaught.java:25)
// stderr: Caused by: java.lang.ArithmeticException: / by zero
// stderr: 	at Uncaught.main(Uncaught.java:23)

/** An exception out of main is printed, other threads finish, and the status is 1. */
public class Uncaught {
    public static void main(String[] args) {
        Thread main = Thread.currentThread();
        new Thread() {
            @Override
            public void run() {
                try {
                    main.join();
                    System.out.println("main has ended");
                } catch (InterruptedException e) {
                    System.out.println(e);
                }
            }
        }.start();
        try {
            System.out.println(1 / args.length);
        } catch (ArithmeticException e) {
            throw new IllegalStateException("outer", e);
        }
    }
}
