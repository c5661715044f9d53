package java.lang;

/** What stopping a thread once threw in it. Programs still name it in order to pass it on. */
@Deprecated
public class ThreadDeath extends Error {
    public ThreadDeath() {}
}
