// flags: -Xmx8m
// no-stress: fills the heap

/** OutOfMemoryError can be caught, however it comes about, and the program carries on. */
public class Exhaustion {
    static Object held;

    static class Node {
        final Object next;

        Node(Object next) {
            this.next = next;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Runnable nodes = () -> {
            while (true) {
                held = new Node(held);
            }
        };
        Runnable[] hogs = {
            () -> held = new byte[16 << 20],
            () -> held = new long[Integer.MAX_VALUE],
            () -> held = new int[0x40000001],
            () -> held = new Object[0x3fffffff],
            () -> held = new int[2000][2000],
            nodes,
            nodes,
            () -> {
                while (true) {
                    held = new Object[] {held, new char[1000]};
                }
            },
            () -> {
                for (String text = "text"; ; text += text) {
                    held = text;
                }
            },
            () -> {
                for (long[] block = new long[5000]; ; ) {
                    held = new Object[] {held, block.clone()};
                }
            },
        };
        for (Runnable hog : hogs) {
            attempt(hog);
        }
        Thread thread = new Thread(() -> attempt(nodes));
        thread.start();
        thread.join();
    }

    static void attempt(Runnable hog) {
        try {
            hog.run();
        } catch (OutOfMemoryError e) {
            held = null;
            System.out.println(e.getClass().getName() + ", then " + new byte[2 << 20].length);
        }
    }
}
