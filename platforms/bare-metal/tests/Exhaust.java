import javax.microedition.io.Connector;

/** Uses up each kind of a device's memory, and goes on. */
public class Exhaust {
    static final Object GATE = new Object();
    static boolean isOpen;
    static Object[] kept;

    public static void main(String[] args) throws InterruptedException {
        attempt("heap", () -> {
            while (true) {
                kept = new Object[] {kept};
            }
        });
        attempt("one array", () -> kept = new Object[1 << 28]);
        attempt("stack", Exhaust::recurse);
        attempt("interned strings", () -> {
            for (int i = 0; ; i++) {
                kept = new Object[] {kept, Integer.toString(i).intern()};
            }
        });
        attempt("hashes", () -> {
            while (true) {
                kept = new Object[] {kept};
                kept.hashCode();
            }
        });
        String longName = new String(new char[1500]).replace('\0', 'x');
        Action[] actions = {
            () -> System.getProperty("os.name"),
            () -> System.getProperty(longName),
            () -> Class.forName(longName),
            () -> Double.parseDouble(longName.replace('x', '1')),
            () -> Exhaust.class.getResourceAsStream(longName),
            () -> Connector.open("comm:" + longName),
            () -> Connector.open("comm:0").close(),
            () -> System.in.available(),
            () -> new Error().getStackTrace(),
        };
        // The first call of a native takes memory too.
        release(false);
        attempt("threads", () -> {
            while (true) {
                new Thread(Exhaust::hoard).start();
                Thread.yield();
            }
        });

        // The threads still hold the memory outside the Java heap, which these natives would like some of.
        for (Action action : actions) {
            survive(action);
        }
        release(true);
        Thread last = new Thread(() -> System.out.println("a new thread runs"));
        last.start();
        last.join();
    }

    static void release(boolean open) {
        synchronized (GATE) {
            isOpen = open;
            GATE.notifyAll();
        }
        do {
            Thread.yield();
        } while (Thread.activeCount() > 1);
    }

    interface Action {
        void run() throws Exception;
    }

    static void attempt(String name, Runnable action) {
        try {
            action.run();
        } catch (OutOfMemoryError | StackOverflowError error) {
            kept = null;
            System.out.print(name);
            System.out.print(": ");
            System.out.println(error.getClass().getName());
        }
    }

    static void survive(Action action) {
        try {
            action.run();
        } catch (Exception | OutOfMemoryError | StackOverflowError failure) {
            kept = null;
        }
    }

    static void recurse() {
        recurse();
    }

    /** Grows its stack, and keeps it. */
    static void hoard() {
        survive(Exhaust::recurse);
        survive(() -> {
            synchronized (GATE) {
                while (!isOpen) {
                    GATE.wait();
                }
            }
        });
    }
}
