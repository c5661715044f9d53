package samples;

import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Annotations with every kind of value, in every place. */
@Annotated.Values(flag = true, small = 1, letter = 'x', wide = 1L << 40, real = 0.5, type = int[].class, tags = @Annotated.Tag)
public class Annotated {
    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Values {
        boolean flag() default false;

        byte small() default 0;

        char letter() default 'a';

        long wide() default 0;

        double real() default 0;

        float[] reals() default {1, 2};

        Class<?> type() default void.class;

        Thread.State[] states() default Thread.State.NEW;

        Tag[] tags() default {};
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @interface Tag {
        String value() default "none";
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tags {
        Tag[] value();
    }

    class Inner extends Annotated {
        Inner(@Tag("first") int first, long second) {}
    }

    @Tag("one")
    @Tag("two")
    int field;

    @Values(states = {Thread.State.BLOCKED, Thread.State.WAITING}, tags = {@Tag("a"), @Tag("b")})
    void method(@Tag String text, @Values(reals = {}) @Tag int[] numbers) {}
}
