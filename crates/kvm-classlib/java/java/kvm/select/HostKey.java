package java.kvm.select;

import java.nio.channels.CancelledKeyException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.spi.AbstractSelectionKey;

/** A key of the library's selector. */
final class HostKey extends AbstractSelectionKey {
    final HostSelector selector;
    final Selectable channel;
    int interest;
    int ready;
    /** Its place among the selector's sockets, or -1. */
    int index = -1;

    HostKey(HostSelector selector, Selectable channel, int interest) {
        this.selector = selector;
        this.channel = channel;
        this.interest = interest;
    }

    private void checkValid() {
        if (!isValid()) {
            throw new CancelledKeyException();
        }
    }

    @Override
    public SelectableChannel channel() {
        return (SelectableChannel) channel;
    }

    @Override
    public Selector selector() {
        return selector;
    }

    @Override
    public int interestOps() {
        checkValid();
        return interest;
    }

    @Override
    public SelectionKey interestOps(int ops) {
        checkValid();
        if ((ops & ~channel().validOps()) != 0) {
            throw new IllegalArgumentException();
        }
        interest = ops;
        selector.refresh(this);
        return this;
    }

    @Override
    public int readyOps() {
        checkValid();
        return ready;
    }

    @Override
    public String toString() {
        return "channel=" + channel + ", selector=" + selector
                + (isValid() ? ", interestOps=" + interest + ", readyOps=" + ready : ", invalid");
    }
}
