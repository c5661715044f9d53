package app;

/** The tests delete Gone. */
public class Broken {
    public static void main(String[] args) {
        System.out.println("before");
        report();
    }

    static void report() {
        try {
            Gone.print();
        } catch (NoClassDefFoundError missing) {
            System.out.println(missing.getMessage());
        }
    }
}

class Gone {
    static void print() {
        System.out.println("still here");
    }
}
