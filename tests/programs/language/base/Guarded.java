package base;

/** Members that a subclass in another package reaches only by inheritance. */
public class Guarded extends Hidden {
    protected int count = 3;

    protected String greet(String name) {
        return "hello " + name;
    }

    protected static int twice(int value) {
        return 2 * value;
    }
}
