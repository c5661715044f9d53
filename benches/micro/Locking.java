/** Monitors that nobody else wants, nested, and handed between two threads. */
public class Locking extends Thread {
    static final int ROUNDS = 2000;
    static final Object TABLE = new Object();
    static int turn;

    int count;

    synchronized void increment() {
        count++;
    }

    static void play(int side) throws InterruptedException {
        for (int i = 0; i < ROUNDS; i++) {
            synchronized (TABLE) {
                while (turn % 2 != side) {
                    TABLE.wait();
                }
                turn++;
                TABLE.notify();
            }
        }
    }

    @Override
    public void run() {
        try {
            play(1);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Locking other = new Locking();
        for (int i = 0; i < 50_000; i++) {
            other.increment();
            synchronized (other) {
                other.increment();
            }
        }
        other.start();
        play(0);
        other.join();
        System.out.println(other.count + " " + turn);
    }
}
