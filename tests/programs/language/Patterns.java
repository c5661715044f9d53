// release: 21
import java.util.List;

/** Switches on types, records, guards, constants and null. */
public class Patterns {
    sealed interface Shape permits Circle, Box, Group, Special {}

    record Circle(double radius) implements Shape {}

    record Box(long width, Object label) implements Shape {}

    record Group(Shape left, Shape right) implements Shape {}

    enum Special implements Shape {
        POINT,
        LINE {
            @Override
            public String toString() {
                return "a line";
            }
        }
    }

    enum Other { POINT }

    record Broken(int value) {
        @Override
        public int value() {
            throw new IllegalStateException("no value");
        }
    }

    static String shape(Shape shape) {
        return switch (shape) {
            case Circle(double radius) when radius > 10 -> "large circle";
            case Circle circle -> "circle " + circle.radius();
            case Box(long width, String label) -> "box called " + label + width;
            case Box(var width, Integer label) when label == width -> "box with its width";
            case Box box -> "box";
            case Group(Circle a, Circle b) -> "two circles";
            case Group(Group inner, Shape right) -> "(" + shape(inner) + ") and " + shape(right);
            case Group group -> "group";
            case Special.POINT -> "point";
            case Special.LINE -> "line";
        };
    }

    static String object(Object object) {
        return switch (object) {
            case null -> "null";
            case Integer number when number < 0 -> "negative";
            case Integer number when number == 0 -> "zero";
            case Number number -> "number " + number;
            case Other.POINT -> "the other point";
            case Special.POINT -> "point";
            case int[] ints -> "ints " + ints.length;
            case CharSequence[] texts -> "texts " + texts.length;
            case List<?> list when !list.isEmpty() -> "list of " + object(list.get(0));
            case Comparable<?> comparable -> "comparable";
            default -> "other";
        };
    }

    static String text(String text) {
        return switch (text) {
            case "a", "b" -> "early";
            case String other when other.length() > 3 -> "long";
            case "z" -> "late";
            case null, default -> "rest";
        };
    }

    static String boxes(Integer number, Character letter, Byte small) {
        return switch (number) {
            case 1, 100000 -> "listed ";
            case Integer other when other < 0 -> "negative ";
            case Integer other -> "positive ";
        } + switch (letter) {
            case 'a' -> "a ";
            case Character other -> "not a ";
        } + switch (small) {
            case -1 -> "minus one";
            case null -> "none";
            case Byte other -> "byte";
        };
    }

    static String constant(Special special, boolean isStrict) {
        return switch (special) {
            case Special any when isStrict -> "strictly " + any;
            case LINE -> "line";
            case Special any -> "any";
            case null -> "null";
        };
    }

    static void failures() {
        try {
            shape(null);
        } catch (NullPointerException thrown) {
            System.out.println("no case for null");
        }
        try {
            Object broken = new Broken(1);
            System.out.println(broken instanceof Broken(int value) && value > 0);
        } catch (MatchException thrown) {
            System.out.println(thrown + " caused by " + thrown.getCause());
        }
    }

    public static void main(String[] args) {
        Shape pair = new Group(new Circle(1), new Circle(2));
        for (Shape each : List.of(new Circle(11), new Circle(1), new Box(2, "x"), new Box(2, 2), new Box(2, 3),
                new Box(2, null), new Group(pair, Special.LINE), new Group(null, null), Special.POINT)) {
            System.out.println(shape(each));
        }
        for (Object each : new Object[] {
            null, -1, 0, 1, 2.5, Other.POINT, Special.POINT, Special.LINE, new int[2], new String[1], new Object[0],
            List.of(List.of("POINT")), List.of()
        }) {
            System.out.println(object(each));
        }
        for (String each : new String[] {"a", new String("b"), "z", "longer", "y", null}) {
            System.out.println(text(each));
        }
        System.out.println(boxes(100000, 'a', (byte) -1));
        System.out.println(boxes(-5, 'b', null));
        System.out.println(boxes(5, '\0', (byte) 1));
        for (Special each : new Special[] {Special.POINT, Special.LINE, null}) {
            System.out.println(constant(each, true) + ", " + constant(each, false));
        }
        failures();
    }
}
