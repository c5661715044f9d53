package java.sql;

import java.io.PrintWriter;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** A database's error. Others may follow it in a chain, besides its cause. */
public class SQLException extends Exception implements Iterable<Throwable> {
    private String state;
    private int vendorCode;
    private SQLException next;

    public SQLException() {
        this(null, null, 0);
    }

    public SQLException(String reason) {
        this(reason, null, 0);
    }

    public SQLException(String reason, String state) {
        this(reason, state, 0);
    }

    public SQLException(String reason, String state, int vendorCode) {
        super(reason);
        this.state = state;
        this.vendorCode = vendorCode;
        log();
    }

    public SQLException(Throwable cause) {
        this(cause == null ? null : cause.toString(), null, 0, cause);
    }

    public SQLException(String reason, Throwable cause) {
        this(reason, null, 0, cause);
    }

    public SQLException(String reason, String state, Throwable cause) {
        this(reason, state, 0, cause);
    }

    public SQLException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, cause);
        this.state = state;
        this.vendorCode = vendorCode;
        log();
    }

    private void log() {
        PrintWriter log = DriverManager.getLogWriter();
        if (log != null && !(this instanceof SQLWarning)) {
            printStackTrace(log);
        }
    }

    public String getSQLState() {
        return state;
    }

    public int getErrorCode() {
        return vendorCode;
    }

    public SQLException getNextException() {
        return next;
    }

    public void setNextException(SQLException last) {
        for (SQLException each = this; each != null;) {
            each = each.appendOrPass(last);
        }
    }

    /** Null once the chain has been extended. */
    private synchronized SQLException appendOrPass(SQLException last) {
        SQLException following = next;
        next = following == null ? last : following;
        return following;
    }

    /** Each exception of the chain is followed by its causes. */
    @Override
    public Iterator<Throwable> iterator() {
        return new Iterator<Throwable>() {
            private SQLException link = SQLException.this;
            private Throwable coming = link;

            @Override
            public boolean hasNext() {
                return coming != null;
            }

            @Override
            public Throwable next() {
                Throwable current = coming;
                if (current == null) {
                    throw new NoSuchElementException();
                }
                coming = current.getCause() != null ? current.getCause() : (link = link.getNextException());
                return current;
            }
        };
    }
}
