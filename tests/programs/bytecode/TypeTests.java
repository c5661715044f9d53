import java.io.Serializable;

/** instanceof and checkcast among classes, deep hierarchies, interfaces and arrays. */
public class TypeTests {
    interface Top {}
    interface Middle extends Top {}
    interface Other {}
    static class C1 {}
    static class C2 extends C1 implements Middle {}
    static class C3 extends C2 {}
    static class C4 extends C3 {}
    static class C5 extends C4 {}
    static class C6 extends C5 {}
    static class C7 extends C6 {}
    static class C8 extends C7 {}
    static class C9 extends C8 {}
    static class C10 extends C9 implements Other {}
    static final class C11 extends C10 {}
    static class Sibling extends C9 {}

    public static void main(String[] args) {
        Object[] values = {
            null, new Object(), "s", new C1(), new C2(), new C9(), new C10(), new C11(), new Sibling(), new int[0],
            new byte[0], new boolean[0], new Object[0], new C2[0], new Middle[0], new C11[0][], new int[0][],
        };
        for (Object o : values) {
            boolean[] answers = {
                o instanceof Object, o instanceof C1, o instanceof C3, o instanceof C10, o instanceof C11,
                o instanceof Top, o instanceof Other, o instanceof Cloneable, o instanceof Serializable,
                o instanceof int[], o instanceof byte[], o instanceof Object[], o instanceof C1[], o instanceof Top[],
                o instanceof Cloneable[], o instanceof Object[][], o instanceof Other[][], o instanceof int[][],
            };
            StringBuilder line = new StringBuilder();
            for (boolean answer : answers) {
                line.append(answer ? '+' : '-');
            }
            line.append(' ');
            for (int target = 0; target < 7; target++) {
                try {
                    line.append(cast(target, o) == o ? '+' : '?');
                } catch (ClassCastException e) {
                    line.append(e.getMessage().contains(o.getClass().getName()) ? '-' : '?');
                }
            }
            System.out.println(line + " " + (o == null ? null : o.getClass().getName()));
        }
    }

    static Object cast(int target, Object o) {
        switch (target) {
            case 0: return (C2) o;
            case 1: return (C10) o;
            case 2: return (C11) o;
            case 3: return (Top) o;
            case 4: return (Object[]) o;
            case 5: return (Top[]) o;
            default: return (byte[]) o;
        }
    }
}
