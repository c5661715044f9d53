package java.kvm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What a native method reaches by name. No instruction shows that, so kvm-rom reads it here, and keeps it in any image whose
 * program can call the method. It also keeps the class of the result, and those in the {@code throws} clause: list there each
 * exception that the native throws by name, checked or not.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Reaches {
    /** What it uses of the classes and files that it is given at run time. */
    Any[] value() default {};

    /** The fields of its own class that it finds by name. Another class's is written {@code java.lang.Class.enumConstants}. */
    String[] fields() default {};

    /** The same for the methods that it, or the VM on its behalf, calls by name. */
    String[] methods() default {};

    enum Any {
        /** It finds a class by its name, and initialises it. */
        CLASS,
        /** It calls a class's constructor that has no parameters. */
        CONSTRUCTOR,
        /** It gives the interfaces of a class. */
        INTERFACE,
        /** It calls an enum's {@code values}. */
        ENUM_VALUES,
        /** It describes a class, whose members are then found by name. */
        MEMBER,
        /** It reads a resource. */
        RESOURCE,
    }
}
