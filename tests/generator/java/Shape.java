/** What generated code calls through an interface. */
public interface Shape {
    int sides(int scale);

    default long area(long scale) {
        return scale * sides(2);
    }
}
