package java.util;

/** Hears of changes to an {@link Observable}. */
@Deprecated
public interface Observer {
    void update(Observable source, Object argument);
}
