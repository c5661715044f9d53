import java.io.File;
import java.lang.reflect.Array;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;

/** Runs while memory fails. Each scenario gives 0 if it went well, 1 if memory ran out, and more if it went wrong. */
public class Starved {
    static final Object LOCK = new Object();
    static volatile int finished;

    /** Initialises this class, so that a failure always finds the handlers of {@link #run}. */
    static boolean isReady() {
        return LOCK != null;
    }

    static int run(int scenario) {
        try {
            return (scenario == 0 ? initialise() : scenario == 1 ? startThreads() : throwThings()) ? 0 : 2;
        } catch (OutOfMemoryError | StackOverflowError | NoClassDefFoundError lack) {
            return 1;
        } catch (Throwable unexpected) {
            return 3;
        }
    }

    /** A scenario that uses arrays by reflection, properties, files and channels. */
    static int reachOut() {
        try {
            boolean isRight = Array.newInstance(String.class, 2) instanceof String[]
                    && System.getProperty("long").length() == System.getenv("LONG").length();
            Connection[] connections = new Connection[40];
            for (int i = 0; i < connections.length; i++) {
                connections[i] = Connector.open("mute:" + "x".repeat(10 * i));
                try {
                    isRight &= new File("denied").delete();
                } catch (SecurityException expected) {
                    isRight &= System.in.read() == -1;
                }
            }
            for (Connection connection : connections) {
                connection.close();
            }
            return isRight ? 0 : 2;
        } catch (OutOfMemoryError | StackOverflowError | NoClassDefFoundError lack) {
            return 1;
        } catch (Throwable unexpected) {
            return 3;
        }
    }

    /** Ends in a way that takes much memory to describe. */
    static void endBadly(boolean byDeadlock) throws InterruptedException {
        String text = "x".repeat(2000);
        if (byDeadlock) {
            Thread.currentThread().setName(text);
            synchronized (LOCK) {
                LOCK.wait();
            }
        }
        throw new IllegalStateException(text, new Wrapper(new Error(text)));
    }

    static boolean initialise() throws ReflectiveOperationException {
        @SuppressWarnings("deprecation")
        Derived derived = (Derived) Class.forName("Starved$Derived").newInstance();
        if (derived.total() != 3 + 7 + 5 + 4 || Level.valueOf("HIGH").ordinal() != 1) {
            return false;
        }
        try {
            return Failing.value < 0;
        } catch (ExceptionInInitializerError expected) {
            return expected.getCause() instanceof ArithmeticException;
        }
    }

    static boolean startThreads() throws InterruptedException {
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Worker();
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        if (finished != threads.length) {
            throw new OutOfMemoryError();
        }
        return true;
    }

    static boolean throwThings() {
        int caught = 0;
        for (int kind = 0; kind < 4; kind++) {
            try {
                throwFrom(2, kind);
            } catch (Wrapper wrapper) {
                caught += (kind > 0 || wrapper.getStackTrace().length > 0) && wrapper.getCause() != null ? 1 : 0;
            }
        }
        return caught == 4 && !Thread.holdsLock(LOCK);
    }

    static int throwFrom(int depth, int kind) {
        synchronized (LOCK) {
            if (depth > 0) {
                return throwFrom(depth - 1, kind) + 1;
            }
            try {
                return switch (kind) {
                    case 0 -> 1 / depth;
                    case 1 -> (new int[0])[kind];
                    case 2 -> ((String) LOCK).length();
                    default -> Integer.parseInt("x");
                };
            } catch (RuntimeException cause) {
                throw new Wrapper(cause);
            }
        }
    }

    /** Whether locks, threads and initialisation still work. */
    static boolean isHealthy() throws InterruptedException {
        while (Thread.activeCount() > 1) {
            Thread.sleep(1);
        }
        finished = 0;
        return startThreads() && throwThings() && Fresh.NAME.length() == 5;
    }

    enum Level { LOW, HIGH }

    interface Named {
        int[] SIZES = new int[4];

        default int size() {
            return SIZES.length;
        }
    }

    static class Base {
        static final String CONSTANT = "abc";
        static Object[][] table = new Object[7][2];
    }

    static class Derived extends Base implements Named {
        static String name = Derived.class.getSimpleName().substring(2).intern();

        int total() {
            return CONSTANT.length() + table.length + name.length() + size();
        }
    }

    static class Failing {
        static int value = 1 / (Base.table.length - 7);
    }

    static class Fresh {
        static final String NAME = "FRESH".toLowerCase();
    }

    static class Wrapper extends RuntimeException {
        Wrapper(Throwable cause) {
            super("wrapped", cause);
        }
    }

    static class Worker extends Thread {
        @Override
        public void run() {
            synchronized (LOCK) {
                try {
                    LOCK.wait(1);
                } catch (InterruptedException unexpected) {
                    return;
                }
                Thread.yield();
                finished += new int[1].length;
            }
        }
    }
}
