package java.kvm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A method that only the whole library has. kvm-rom leaves it out, so calls reach the one that it overrides or hides. It is for
 * what every program could reach, and firmware has no room for.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Luxury {}
