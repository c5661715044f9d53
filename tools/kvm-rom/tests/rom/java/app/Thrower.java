package app;

public class Thrower {
    public static void main(String[] args) {
        descend(2);
    }

    static void descend(int depth) {
        if (depth == 0) {
            throw new IllegalStateException("at the bottom");
        }
        descend(depth - 1);
    }
}
