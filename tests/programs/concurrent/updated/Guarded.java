package updated;

/** Fields of another package. */
public class Guarded {
    public volatile int open;
    protected volatile int inherited;
    volatile int local;
}
