package java.lang.annotation;

/** Lets an annotation be repeated, and names the one that holds the repeats. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Repeatable {
    Class<? extends Annotation> value();
}
