package java.lang;

/** Only a name, for the constructors of {@link Thread} that take a null group. */
public abstract class ThreadGroup {
    private ThreadGroup() {}
}
