// flags: -Xss256k

/** Runaway recursion of every kind is a StackOverflowError, after which the program carries on. */
public class Overflow {
    static int depth;

    interface Step {
        long step(long a, double b);
    }

    static class Chain implements Step {
        @Override
        public long step(long a, double b) {
            depth++;
            Step next = this;
            return next.step(a + 1, b) + 1;
        }

        synchronized void locked() {
            depth++;
            locked();
        }

        @Override
        public String toString() {
            depth++;
            return String.valueOf(this);
        }
    }

    static class Initialised {
        static {
            plain();
        }
    }

    static void plain() {
        depth++;
        plain();
    }

    /** Each frame counts itself on the way out, so that a skipped handler shows. */
    static void unwinding() {
        depth++;
        try {
            unwinding();
        } finally {
            depth--;
        }
    }

    /** The deepest frames try again with next to no stack. */
    static int retry() {
        try {
            return retry();
        } catch (StackOverflowError e) {
            return sum(100);
        }
    }

    static int sum(int n) {
        return n == 0 ? 0 : n + sum(n - 1);
    }

    public static void main(String[] args) throws InterruptedException {
        Chain chain = new Chain();
        Runnable[] runaways = {
            Overflow::plain, Overflow::plain, () -> chain.step(0, 0), chain::locked, chain::toString,
            Overflow::unwinding, () -> new Initialised(),
        };
        for (Runnable runaway : runaways) {
            attempt(runaway);
        }
        Thread thread = new Thread(() -> attempt(chain::locked));
        thread.start();
        thread.join();
        System.out.println(Thread.holdsLock(chain) + " " + retry() + " " + sum(1000));
    }

    static void attempt(Runnable runaway) {
        depth = 0;
        try {
            runaway.run();
        } catch (StackOverflowError e) {
            System.out.println(e + (depth > 200 ? " deep" : " at " + depth));
        }
    }
}
