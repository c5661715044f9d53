import java.util.List;

/** Inner, local and anonymous classes, nestmates, bridges, and the sugar of Java 5. */
public class Nesting {
    @interface Note {
        String value() default "";
    }

    sealed interface Animal {
        default String sound() {
            return "...";
        }
    }

    interface Loud {
        default String sound() {
            return "!";
        }
    }

    static non-sealed class Dog implements Animal, Loud {
        @Override
        public String sound() {
            return Animal.super.sound() + "woof" + Loud.super.sound();
        }
    }

    abstract static class Source<T> {
        abstract T next(T previous);
    }

    private long total = 1;

    @Note("ignored")
    class Inner {
        private static int made;
        private final int number = ++made;

        private Inner() {
            total <<= 2;
        }

        class Innermost extends Inner {
            private String describe() {
                return Nesting.this.total + " " + Inner.this.number + " " + super.number;
            }
        }
    }

    static String count(Object... values) {
        return values == null ? "null" : "" + values.length;
    }

    static void boxing() {
        Integer small = 127;
        Integer same = 127;
        Character letter = 'a';
        Long[] longs = {1L};
        letter++;
        longs[0] += small--;
        System.out.println((++small == same) + " " + letter + " " + longs[0] + " " + (small > 0 ? 1 : 2.0));
        System.out.println(count() + count(1, 2) + count((Object[]) null) + count(new int[3]));
    }

    public static void main(String[] args) {
        System.out.println(new Nesting().new Inner().new Innermost().describe() + " " + Inner.made);
        double step = 0.5;
        class Counter extends Source<Double> {
            @Override
            Double next(Double previous) {
                return previous + step;
            }
        }
        Source<Double> source = new Counter() {
            @Override
            Double next(Double previous) {
                return super.next(previous) * step;
            }
        };
        var anonymous = new Object() {
            final double value = source.next(2.0);
        };
        System.out.println(anonymous.value);
        for (Object each : List.of(source, new Counter(), new Dog(), new Dog() {})) {
            Class<?> type = each.getClass();
            System.out.println(type.getName() + " '" + type.getSimpleName() + "' "
                    + (each instanceof Animal animal ? animal.sound() : "silent"));
        }
        boxing();
    }
}
