package app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.List;

public class Inspector {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Unit {
        String value();

        Scale scale() default Scale.MILLI;

        int[] range() default {1, 2};

        long step() default 5;
    }

    enum Scale { MILLI, KILO }

    static class Part {
        int weight = 7;
    }

    static class Label {}

    static class Wheel extends Part {
        @Unit("m")
        double radius = 1.5;

        List<Label> labels;

        public String spin(int turns) {
            return "spun " + turns;
        }

        class Spoke {}
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        for (String question : arguments) {
            try {
                System.out.println(answer(question, new Wheel()));
            } catch (LinkageError error) {
                System.out.println(error.getMessage());
            }
        }
    }

    private static Object answer(String question, Wheel wheel) throws ReflectiveOperationException {
        switch (question) {
            case "spin":
                return Wheel.class.getMethod("spin", int.class).invoke(wheel, 3);
            case "hashCode":
                return Wheel.class.getMethod("hashCode").invoke(wheel).equals(System.identityHashCode(wheel));
            case "weight":
                return Wheel.class.getSuperclass().getDeclaredFields()[0].get(wheel);
            case "nested":
                return Wheel.class.getDeclaredClasses()[0].getName() + " in " + Wheel.class.getEnclosingClass();
            case "proxy":
                return Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (proxy, method, values) -> "proxied");
            default:
                Field field = Wheel.class.getDeclaredField(question);
                Unit unit = field.getAnnotation(Unit.class);
                String tail = unit == null ? "" : " " + unit.value() + unit.scale() + unit.range()[1] + unit.step();
                return field.getGenericType() + " " + field.get(wheel) + tail;
        }
    }
}
