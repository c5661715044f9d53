package later;

/** Loaded on top of an image. */
public class Large extends app.Square {
    @Override
    protected int side() {
        return 30;
    }

    public static void main(String[] args) {
        System.out.println(new Large().area() + " " + new java.util.Vector<String>().size());
    }
}
