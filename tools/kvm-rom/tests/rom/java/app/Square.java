package app;

public class Square {
    public int area() {
        return side() * side();
    }

    protected int side() {
        return 3;
    }

    public String neverCalled() {
        return "only in a method that nothing calls";
    }
}
