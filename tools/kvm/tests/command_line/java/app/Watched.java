package app;

/** Does a little of everything that the VM can count or trace. */
public class Watched {
    interface Shape {
        int area();
    }

    static class Square implements Shape {
        @Override
        public int area() {
            return square(3);
        }
    }

    static class Fork {}

    static int square(int side) {
        return side * side;
    }

    static int sum(int count) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            Shape shape = new Square();
            total += shape.area();
        }
        return total;
    }

    static String name(int number) {
        try {
            return switch (100 / number) {
                case 1, 2, 3 -> "large";
                default -> "small\n";
            };
        } catch (ArithmeticException e) {
            return "zero";
        }
    }

    static void fail() {
        throw new IllegalStateException("on purpose");
    }

    static void handOver() throws InterruptedException {
        Fork fork = new Fork();
        synchronized (fork) {
            new Thread(() -> {
                synchronized (fork) {
                    fork.notify();
                }
            }, "helper").start();
            fork.wait();
        }
    }

    static void deadlock() throws InterruptedException {
        Fork fork = new Fork();
        Square square = new Square();
        Thread rival = new Thread(() -> {
            synchronized (square) {
                synchronized (fork) {
                    System.out.println("both");
                }
            }
        }, "rival");
        synchronized (fork) {
            rival.start();
            while (rival.getState() != Thread.State.BLOCKED) {
                Thread.yield();
            }
            System.out.println("stuck");
            synchronized (square) {
                fork.wait();
            }
        }
    }

    /** Has neither a call nor a loop, and is too long to be copied into its caller. */
    static long mix(long x) {
        x = (x ^ x >>> 30) * 0xbf58476d1ce4e5b9L;
        x = (x ^ x >>> 27) * 0x94d049bb133111ebL;
        x = (x ^ x >>> 31) * 0xbf58476d1ce4e5b9L;
        return (x ^ x >>> 27) * 0x94d049bb133111ebL;
    }

    static void work() {
        long state = 1;
        for (int i = 0; i < 1_000_000; i++) {
            state = mix(state);
        }
        int[] numbers = new int[1 << 20];
        for (int i = 0; i < 1000; i++) {
            System.arraycopy(numbers, 0, numbers, 1, numbers.length - 1);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        switch (args[0]) {
            case "sum" -> System.out.println(sum(Integer.parseInt(args[1])));
            case "catch" -> {
                try {
                    fail();
                } catch (IllegalStateException e) {
                    System.out.println(name(0));
                }
            }
            case "threads" -> handOver();
            case "deadlock" -> deadlock();
            case "collect" -> System.gc();
            default -> work();
        }
    }
}
