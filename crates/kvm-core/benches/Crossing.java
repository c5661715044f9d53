/** The Java side of the calls that are timed. */
public class Crossing {
    int value;

    static native int hostAdd(int first, int second);

    native int hostMethod();

    static int add(int first, int second) {
        return first + second;
    }

    static int length(String text) {
        return text.length();
    }

    int value() {
        return value;
    }

    static int callHost(long times) {
        int sum = 0;
        for (long i = 0; i < times; i++) {
            sum = hostAdd(sum, 1);
        }
        return sum;
    }

    static int callHostMethod(long times) {
        Crossing object = new Crossing();
        int sum = 0;
        for (long i = 0; i < times; i++) {
            sum += object.hostMethod();
        }
        return sum;
    }
}
