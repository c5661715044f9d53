import asm.Locks;

/** Monitor instructions that are not paired as javac pairs them. */
public class OddLocking {
    public static void main(String[] args) {
        Locks a = new Locks(), b = new Locks();
        Runnable[] actions = {
            () -> Locks.exitUnowned(a), Locks::exitNull, () -> System.out.println(Locks.crossed(a, b)),
            a::overwriteThis, a::releaseEarly,
        };
        for (Runnable action : actions) {
            try {
                action.run();
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
            System.out.println(Thread.holdsLock(a) + " " + Thread.holdsLock(b));
        }
    }
}
