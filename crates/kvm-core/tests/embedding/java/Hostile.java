import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tries to take more time or memory than it is given. */
public class Hostile {
    static final int SIZE = 100_000;

    static char[] chars = new char[SIZE];
    static String text = "7".repeat(SIZE);
    static String twin = new String(text.toCharArray());
    static byte[] bytes = text.getBytes();
    static Object[] objects = new Object[SIZE];
    static String[] strings = new String[SIZE];
    static Object sink;
    static int rounds;

    static native void take(String[] lines);

    /** Starts threads that each recurse as deep as they can and stay there, and tells how many. */
    static int fillStacks(int count, boolean stays) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            Thread thread = new Thread(null, () -> {
                rounds = descend(stays);
                rest();
            }, "deep", stays ? Long.MAX_VALUE : 0);
            thread.setDaemon(true);
            try {
                thread.start();
            } catch (StackOverflowError noRoom) {
                return i;
            }
            while (thread.getState() == Thread.State.RUNNABLE) {
                Thread.yield();
            }
        }
        return count;
    }

    private static int descend(boolean stays) {
        try {
            return descend(stays) + 1;
        } catch (StackOverflowError deepest) {
            if (stays) {
                rest();
            }
            return 0;
        }
    }

    private static void rest() {
        java.util.concurrent.locks.LockSupport.park();
    }

    /** Repeats, for ever, one step whose work grows with SIZE. */
    static void repeat(String step) {
        for (rounds = 0; ; rounds++) {
            try {
                sink = step(step);
            } catch (Throwable ignored) {
                sink = null;
            }
        }
    }

    private static Object step(String step) throws Exception {
        switch (step) {
            case "arraycopy" -> System.arraycopy(chars, 0, chars, 1, SIZE - 1);
            case "checked arraycopy" -> System.arraycopy(objects, 0, strings, 0, SIZE);
            case "gc" -> System.gc();
            case "fill" -> Arrays.fill(chars, 'x');
            case "print" -> System.out.print(text);
            case "write" -> System.out.write(bytes, 0, SIZE);
            case "host" -> take(new String[] {text});
            default -> {
                return valueOf(step);
            }
        }
        return null;
    }

    private static Object valueOf(String step) throws Exception {
        return switch (step) {
            case "new" -> new byte[SIZE];
            case "multi" -> new byte[SIZE / 100][0];
            case "reflect" -> Array.newInstance(int.class, SIZE);
            case "clone" -> chars.clone();
            case "substring" -> text.substring(1);
            case "concat" -> text + rounds;
            case "equals" -> text.equals(twin);
            case "compare" -> text.compareTo(twin);
            case "fold" -> text.compareToIgnoreCase(twin);
            case "region" -> text.regionMatches(0, twin, 0, SIZE);
            case "indexOf" -> text.indexOf('x');
            case "search" -> text.indexOf("77x");
            case "hash" -> new String(chars).hashCode();
            case "intern" -> (rounds % 2 == 0 ? text : twin).intern();
            case "case" -> text.toUpperCase();
            case "encode" -> text.getBytes();
            case "decode" -> new String(bytes);
            case "parse" -> Double.parseDouble(text);
            case "property" -> System.getProperty(text);
            case "forName" -> Class.forName(text);
            case "load" -> Class.forName("Large" + rounds);
            case "resource" -> Hostile.class.getResourceAsStream("large.bin");
            case "file" -> new java.io.FileInputStream(text);
            default -> Runtime.getRuntime().totalMemory();
        };
    }

    static void recurseAndCatch() {
        try {
            recurseAndCatch();
        } finally {
            recurseAndCatch();
        }
    }

    static void allocateWithNoLoop() {
        sink = new byte[1 << 20];
        rounds = 1;
        sink = new byte[1 << 20];
        rounds = 2;
    }

    static void probeClasses() {
        for (rounds = 0; ; rounds++) {
            try {
                Class.forName("Missing" + rounds);
            } catch (ClassNotFoundException expected) {
                sink = null;
            }
        }
    }

    /** Fills the heap and what hangs on its objects: hashes, monitors and interned strings. */
    static int hoard() {
        List<Object> kept = new ArrayList<>();
        try {
            while (true) {
                String string = Integer.toString(kept.size()).intern();
                synchronized (string) {
                    System.identityHashCode(string);
                    string.notifyAll();
                    kept.add(string);
                }
            }
        } catch (OutOfMemoryError full) {
            return kept.size();
        }
    }

    static int depth() {
        try {
            return 1 + depth();
        } catch (StackOverflowError full) {
            return 0;
        }
    }

    /** Starts threads that each fill their stack and then sleep. */
    static int spawn() throws InterruptedException {
        for (int count = 0; ; count++) {
            Thread thread = new Thread(() -> {
                depth();
                Runs.pause(Integer.MAX_VALUE);
            });
            try {
                thread.start();
            } catch (OutOfMemoryError full) {
                Thread.sleep(1);
                return count;
            }
        }
    }

    static String multiplyClasses() {
        Class<?>[] roots = {int.class, long.class, Object.class, String.class, Hostile.class};
        try {
            for (Class<?> type : roots) {
                for (int dimensions = 1; dimensions < 255; dimensions++) {
                    type = Array.newInstance(type, 0).getClass();
                }
            }
            return "all loaded";
        } catch (OutOfMemoryError full) {
            return full.getMessage();
        }
    }

    static String[] shared() {
        Arrays.fill(strings, text);
        return strings;
    }

    static void giveShared() {
        take(shared());
    }

    static void throwEndlessly() {
        RuntimeException first = new RuntimeException(text);
        first.initCause(new RuntimeException(text, first));
        throw first;
    }
}
