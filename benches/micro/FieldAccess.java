// no-rom: it reflects
import java.lang.reflect.Field;

/** Reflective reads and writes of fields: plain, boxed, widened and static. */
public class FieldAccess {
    public static class Point {
        public static int made;
        public int x;
        private long y;
        private String label = "";
    }

    static Field field(String name) throws NoSuchFieldException {
        Field field = Point.class.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Field made = Point.class.getField("made");
        Field x = Point.class.getField("x");
        Field y = field("y");
        Field label = field("label");
        String[] labels = {"near", "far"};
        Point point = new Point();
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        long total = 0;
        for (int i = 0; i < rounds; i++) {
            made.setInt(null, made.getInt(null) + 1);
            x.setInt(point, i);
            y.set(point, x.get(point));
            label.set(point, labels[i & 1]);
            total += x.getLong(point) + y.getLong(point) + ((String) label.get(point)).length();
        }
        System.out.println(total + " " + Point.made);
    }
}
