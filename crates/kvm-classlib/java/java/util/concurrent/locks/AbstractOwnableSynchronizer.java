package java.util.concurrent.locks;

import java.io.Serializable;

/** A synchroniser that can note which thread has it alone. */
public abstract class AbstractOwnableSynchronizer implements Serializable {
    private Thread owner;

    protected AbstractOwnableSynchronizer() {}

    protected final void setExclusiveOwnerThread(Thread thread) {
        owner = thread;
    }

    protected final Thread getExclusiveOwnerThread() {
        return owner;
    }
}
