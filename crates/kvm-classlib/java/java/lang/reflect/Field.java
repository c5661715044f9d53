package java.lang.reflect;

/** Has no instances. Libraries make empty arrays of it in initialisers that code without reflection needs too. */
public final class Field {
    private Field() {}
}
