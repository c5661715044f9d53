package java.kvm.serial;

import java.io.IOException;
import java.io.Serializable;
import java.kvm.Mutex;
import java.kvm.Parking;
import java.kvm.ReadWriteMutex;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock.ReadLock;
import java.util.concurrent.locks.ReentrantReadWriteLock.WriteLock;
import java.util.concurrent.locks.StampedLock;
import java.util.function.Function;
import java.util.function.Supplier;

import static java.kvm.serial.LibraryForms.add;
import static java.kvm.serial.LibraryForms.level;
import static java.kvm.serial.LibraryForms.share;

/** Locks, their conditions and semaphores. A lock is free when it has been read, whatever it was. */
final class LockForms {
    private static final String LOCKS = "java.util.concurrent.locks.";
    private static final long OWNABLE_UID = 3737899427754241961L;
    private static final long QUEUED_UID = 7373984972572414691L;
    private static final long CONDITION_UID = 1173984872572414699L;

    private LockForms() {}

    /** The synchroniser that the JDK's semaphore has. */
    static final class Permits implements Serializable {
        final boolean isFair;
        final int count;

        Permits(boolean isFair, int count) {
            this.isFair = isFair;
            this.count = count;
        }
    }

    /** Owns a condition that has been read, until that gives way to one of the lock's own. */
    private interface StandIn {
        Mutex mutex();
    }

    private static final class IntStandIn extends AbstractQueuedSynchronizer implements StandIn {
        private final Mutex mutex;

        IntStandIn(Mutex mutex) {
            this.mutex = mutex;
        }

        public Mutex mutex() {
            return mutex;
        }
    }

    private static final class LongStandIn extends AbstractQueuedLongSynchronizer implements StandIn {
        private final Mutex mutex;

        LongStandIn(Mutex mutex) {
            this.mutex = mutex;
        }

        public Mutex mutex() {
            return mutex;
        }
    }

    /** Gives the form of {@code ReentrantLock}. */
    static Form register() {
        // The library's own locks have these levels only in streams, and no blanks. The real classes take the names.
        Form ownable = level(AbstractOwnableSynchronizer.class.getName(), OWNABLE_UID, Mutex.class);
        Form queued = level(AbstractQueuedSynchronizer.class.getName(), QUEUED_UID, Mutex.class)
                .extending(ownable).fields("state:I");
        Form queuedLong = level(AbstractQueuedLongSynchronizer.class.getName(), QUEUED_UID + 1, Mutex.class)
                .extending(ownable).fields("state:J");
        Form root = add(AbstractOwnableSynchronizer.class, OWNABLE_UID).blank(() -> null);
        registerFrame(AbstractQueuedSynchronizer.class, QUEUED_UID, 0, root);
        registerFrame(AbstractQueuedLongSynchronizer.class, QUEUED_UID + 1, 0L, root);
        registerCondition(AbstractQueuedSynchronizer.class, Mutex.Waiters.class, IntStandIn::new,
                owner -> owner.new ConditionObject());
        registerCondition(AbstractQueuedLongSynchronizer.class, ReadWriteMutex.Writers.class,
                LongStandIn::new, owner -> owner.new ConditionObject());
        add(StampedLock.class, -6001602636862214147L).blank(StampedLock::new).builds(parts -> new StampedLock());
        registerReadWrite(queuedLong);
        registerSemaphore(queued);
        return registerReentrant(queued);
    }

    private static void registerFrame(Class<?> type, long uid, Number zero, Form root) {
        add(type, uid).extending(root).fields(zero instanceof Long ? "state:J" : "state:I")
                .writes((sync, parts) -> parts.put("state", Inside.get(sync, "state")))
                .builds(parts -> Inside.set(parts.self, "state", parts.getOr("state", zero)));
    }

    /** In streams, the conditions of a program's synchroniser and those of the library's locks are of one class. */
    @SuppressWarnings("unchecked")
    private static <T> void registerCondition(Class<T> frame, Class<?> ofMutex, Function<Mutex, T> standIn,
            Function<T, Object> maker) {
        Supplier<Object> blank = () -> maker.apply(standIn.apply(new Mutex(false)));
        LibraryForm<Object> form = add((Class<Object>) blank.get().getClass(), CONDITION_UID);
        form.fields(field("this$0", frame.getName())).blank(blank)
                .writes((it, parts) -> parts.put("this$0",
                        it instanceof Mutex.Waiters ? ((Mutex.Waiters) it).mutex : Inside.get(it, "this$0")))
                .builds(parts -> {
                    Object owner = Objects.requireNonNull(parts.get("this$0", Object.class));
                    boolean isLocks = owner instanceof Mutex && parts.self.getClass() == form.type;
                    return maker.apply(isLocks ? standIn.apply((Mutex) owner) : parts.get("this$0", frame));
                })
                .resolves(it -> {
                    Object owner = Inside.get(it, "this$0");
                    return owner instanceof StandIn ? ((StandIn) owner).mutex().newCondition() : it;
                });
        share(ofMutex, form);
    }

    /** The pair for a field whose type is a class. */
    static String field(String name, String type) {
        return name + ":L" + type.replace('.', '/') + ';';
    }

    private static Form registerReentrant(Form queued) {
        String name = LOCKS + "ReentrantLock$";
        Form sync = level(name + "Sync", -5179523762034025860L, Mutex.class).extending(queued)
                .writes((mutex, parts) -> parts.put("state", mutex.isLocked() ? Math.max(1, Parking.holds(mutex)) : 0));
        add(name + "NonfairSync", 7316153563782823691L, Mutex.class).extending(sync)
                .variants(mutex -> name + (mutex.isFair ? "FairSync" : "NonfairSync"))
                .builds(parts -> new Mutex(false));
        add(name + "FairSync", -3000897897090466540L, Mutex.class).extending(sync).builds(parts -> new Mutex(true));
        return add(ReentrantLock.class, 7373984872572414699L).fields(field("sync", name + "Sync"))
                .blank(ReentrantLock::new)
                .writes((lock, parts) -> parts.put("sync", Inside.get(lock, "mutex")))
                .builds(parts -> {
                    Mutex mutex = parts.get("sync", Mutex.class);
                    if (mutex.getClass() != Mutex.class) {
                        throw new IllegalArgumentException("the synchroniser is of another kind of lock");
                    }
                    return Inside.set(new ReentrantLock(), "mutex", mutex);
                });
    }

    private static void registerReadWrite(Form queuedLong) {
        String name = LOCKS + "ReentrantReadWriteLock$";
        Form sync = level(name + "Sync", 6317671515068378041L, ReadWriteMutex.class).extending(queuedLong)
                .writes((mutex, parts) -> parts.put("state", (long) mutex.readCount() << 32 | mutex.writeCount()));
        add(name + "NonfairSync", -8159625535654395037L, ReadWriteMutex.class).extending(sync)
                .variants(mutex -> name + (mutex.claimsFairness ? "FairSync" : "NonfairSync"))
                .builds(parts -> new ReadWriteMutex(false));
        add(name + "FairSync", -2274990926593161451L, ReadWriteMutex.class).extending(sync)
                .builds(parts -> new ReadWriteMutex(true));
        registerSide(ReadLock.class, -5992448646407690164L, () -> new ReentrantReadWriteLock().readLock());
        registerSide(WriteLock.class, -4992448646407690164L, () -> new ReentrantReadWriteLock().writeLock());
        add(ReentrantReadWriteLock.class, -6992448646407690164L).blank(ReentrantReadWriteLock::new)
                .fields(field("readerLock", name + "ReadLock") + ' ' + field("sync", name + "Sync") + ' '
                        + field("writerLock", name + "WriteLock"))
                .writes((lock, parts) -> parts.put("sync", Inside.get(lock, "mutex"))
                        .put("readerLock", lock.readLock()).put("writerLock", lock.writeLock()))
                .builds(parts -> {
                    ReentrantReadWriteLock lock = withMutex(new ReentrantReadWriteLock(), parts);
                    Inside.set(lock, "readLock", Objects.requireNonNull(parts.get("readerLock", ReadLock.class)));
                    Inside.set(lock, "writeLock", Objects.requireNonNull(parts.get("writerLock", WriteLock.class)));
                    return lock;
                });
    }

    private static <T> void registerSide(Class<T> type, long uid, Supplier<T> maker) {
        add(type, uid).fields(field("sync", LOCKS + "ReentrantReadWriteLock$Sync")).blank(maker)
                .writes((side, parts) -> parts.put("sync", Inside.get(side, "mutex")))
                .builds(parts -> withMutex(maker.get(), parts));
    }

    private static <T> T withMutex(T holder, Parts parts) throws IOException {
        return Inside.set(holder, "mutex", Objects.requireNonNull(parts.get("sync", ReadWriteMutex.class)));
    }

    private static void registerSemaphore(Form queued) {
        String name = "java.util.concurrent.Semaphore$";
        Form sync = level(name + "Sync", 1192457210091910933L, Permits.class).extending(queued)
                .writes((permits, parts) -> parts.put("state", permits.count));
        add(name + "NonfairSync", -2694183684443567898L, Permits.class).extending(sync)
                .variants(permits -> name + (permits.isFair ? "FairSync" : "NonfairSync"))
                .builds(parts -> new Permits(false, parts.getInt("state")));
        add(name + "FairSync", 2014338818796000944L, Permits.class).extending(sync)
                .builds(parts -> new Permits(true, parts.getInt("state")));
        add(Semaphore.class, -3222578661600680210L).fields(field("sync", name + "Sync")).blank(() -> new Semaphore(0))
                .writes((source, parts) -> parts.put("sync", new Permits(source.isFair(), source.availablePermits())))
                .builds(parts -> {
                    Permits permits = parts.get("sync", Permits.class);
                    return new Semaphore(permits.count, permits.isFair);
                });
    }
}
