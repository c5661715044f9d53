/** What is private to the library, or to one of its packages, hides nothing from a program's classes. */
public class InternalNames {
    interface Named {
        default boolean signal() {
            System.out.println("default signal");
            return true;
        }

        default void print(Throwable thrown) {
            System.out.println("default print");
        }

        default void detach() {
            System.out.println("default detach");
        }
    }

    interface Abstract {
        int runningState();
    }

    static class Worker extends Thread implements Named {}

    abstract static class Partial extends Worker implements Abstract {
        @Override
        public void print(Throwable thrown) {
            super.print(thrown);
            System.out.println("own print, in state " + runningState());
        }
    }

    public static void main(String[] args) {
        Worker whole = new Partial() {
            @Override
            public int runningState() {
                return 42;
            }
        };
        for (Worker worker : new Worker[] {new Worker(), whole}) {
            Named named = worker;
            System.out.println(worker.signal() && named.signal());
            worker.print(null);
            named.print(null);
            worker.detach();
            Runnable reference = worker::detach;
            reference.run();
        }
    }
}
