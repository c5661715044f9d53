import java.io.InputStream;

/** {@code Scale JOB SIZE}: the jobs that {@code cargo xtask scaling} and {@code unloading} measure. */
public final class Scale {
    private static final int ROUNDS = 20;
    private static final int PLUG_IN_CLASSES = 100;

    private Scale() {}

    public static void main(String[] args) throws Exception {
        int size = Integer.parseInt(args[1]);
        switch (args[0]) {
            case "load" -> {
                for (int i = 0; i < size; i++) Class.forName("C" + i);
            }
            case "read" -> {
                for (int i = 0; i < size; i++) {
                    try (InputStream in = Scale.class.getResourceAsStream("r/" + i)) {
                        in.read();
                    }
                }
            }
            case "yield" -> together(size, number -> {
                for (int i = 0; i < ROUNDS; i++) Thread.yield();
            });
            case "sleep" -> together(size, number -> {
                for (int i = 0; i < 3; i++) Thread.sleep(300 + number % 7);
            });
            case "contend" -> together(size, number -> {
                synchronized (Scale.class) {
                    Thread.yield();
                }
            });
            case "reload" -> reload(size);
            case "wait" -> waitOnEach(size);
            case "intern" -> {
                String[] kept = new String[size];
                for (int i = 0; i < size; i++) kept[i] = Integer.toString(i).intern();
            }
            case "recurse" -> {
                for (int i = 0; i < ROUNDS; i++) descend(size, null);
            }
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    private static void reload(int rounds) throws Exception {
        byte[][] files = new byte[PLUG_IN_CLASSES][];
        for (int i = 0; i < files.length; i++) {
            try (InputStream in = Scale.class.getResourceAsStream("C" + i + ".class")) {
                files[i] = in.readAllBytes();
            }
        }
        for (int round = 0; round < rounds; round++) {
            ClassLoader plugIn = new ClassLoader(null) {
                @Override
                protected Class<?> findClass(String name) {
                    byte[] file = files[Integer.parseInt(name.substring(1))];
                    return defineClass(name, file, 0, file.length);
                }
            };
            for (int i = 0; i < files.length; i++) Class.forName("C" + i, true, plugIn);
        }
    }

    private interface Work {
        void run(int number) throws InterruptedException;
    }

    private static Thread[] start(int count, Work work) {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            int number = i;
            threads[i] = new Thread(() -> {
                try {
                    work.run(number);
                } catch (InterruptedException unexpected) {
                    throw new IllegalStateException(unexpected);
                }
            });
            threads[i].start();
        }
        return threads;
    }

    private static void together(int count, Work work) throws InterruptedException {
        for (Thread thread : start(count, work)) thread.join();
    }

    /** Has every thread wait on a monitor of its own, and wakes them in turn. */
    private static void waitOnEach(int count) throws InterruptedException {
        int[][] signals = new int[count][1];
        Thread[] threads = start(count, number -> {
            int[] signal = signals[number];
            synchronized (signal) {
                while (signal[0] < 3) signal.wait();
            }
        });
        for (int round = 0; round < 3; round++) {
            Thread.yield();
            for (int[] signal : signals) {
                synchronized (signal) {
                    signal[0]++;
                    signal.notify();
                }
            }
        }
        for (Thread thread : threads) thread.join();
    }

    /** Allocates at each level, so that collections meet a deep stack, and locks what it has made. */
    private static int descend(int depth, Object above) {
        Object[] here = {above, new int[32]};
        synchronized (here) {
            return depth == 0 ? 0 : descend(depth - 1, here) + here.length;
        }
    }
}
