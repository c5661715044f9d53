package java.util.concurrent;

import java.kvm.Relief;
import java.kvm.Turnstile;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** A line in which a worker of a fork/join pool is replaced while it waits, as it is at those of Java SE. */
final class RelievedTurnstile extends Turnstile {
    @Override
    public boolean passAfterDelays(LongSupplier attempt, long nanos) throws InterruptedException {
        boolean isRelieved = nanos > 0 && Relief.begin();
        try {
            return super.passAfterDelays(attempt, nanos);
        } finally {
            Relief.end(isRelieved);
        }
    }

    @Override
    public void passUninterruptibly(BooleanSupplier attempt) {
        boolean isRelieved = Relief.begin();
        try {
            super.passUninterruptibly(attempt);
        } finally {
            Relief.end(isRelieved);
        }
    }
}
